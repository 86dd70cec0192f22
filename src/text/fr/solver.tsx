import type { PlayedFor } from '../../worker/guess-jobs.ts'
import type { Text } from '../text.ts'
import { review } from './coach-review.tsx'
import { caps, counted, number } from './grammar.ts'

const fit = (count: number) => counted(count, 'mot convient', 'mots conviennent')

const POOLS = { any: 'mot possible', likely: 'réponse probable', everyday: 'mot courant' }

/** The words among which the suggestions look for the answer. */
const pool = ({ kind, count }: PlayedFor) => counted(count, POOLS[kind])

const tile = (row: number, position: number, letter: string) => (
  <>
    Ligne {row}, case {position + 1} : <b>{caps(letter)}</b>
  </>
)

export const solver = {
  title: 'Solveur Devine',
  board: 'Tes essais',
  row: (row) => `Ligne ${row}`,
  rule: 'Mode',
  letters: 'Lettres',
  clear: 'Vider',
  undo: 'Annuler',
  reload: 'Recharge la page pour réessayer : tes lignes sont conservées.',

  guidance: {
    type: 'Tape un essai, de n’importe quel jeu.',
    tap: 'Touche chaque case jusqu’à voir ton indice.',
    full: 'Les six lignes sont pleines. Touche une case pour changer son indice.',
    unlisted: (word) => `${caps(word)} n’est pas dans la liste, mais ses indices comptent.`,
    solved: 'Trouvé.',
  },

  gist: {
    fits: (count) => `${fit(count)}.`,
    try: (word) => `Essaie ${caps(word)}.`,
    mayOffend: 'Le meilleur essai peut choquer : voir plus bas.',
    nothingFits: 'Aucun mot de la liste ne convient : voir plus bas.',
    awaitingClues: 'Aucun mot pour l’instant. Tous les indices y sont ?',
    awaitingCluesHeard: 'Rien ne convient pour l’instant : règle les indices.',
    confirmClues: 'Les indices sont bons',
  },

  toReview: {
    won: 'Analyser cette partie',
    perhapsWon: (word) => `C’était ${caps(word)} ? Analyse la partie`,
    lost: 'Perdu ? Ajoute la réponse pour l’analyse',
  },

  clash: {
    title: 'Aucun mot de la liste ne convient',
    explanation: (tiles) =>
      `Le mot n’est peut-être pas dans notre liste. S’il y est, ${tiles > 1 ? 'ces cases ne peuvent pas toutes être justes' : 'cette case ne peut pas être juste'} :`,
    is: (row, position, letter, clue) => (
      <>
        {tile(row, position, letter)} est {clue}
      </>
    ),
    slip: (fits) => `L’erreur la plus probable (sans elle, ${fit(fits)}) :`,
    shouldBe: (row, position, letter, clue) => (
      <>
        {tile(row, position, letter)} devrait être {clue}
      </>
    ),
    fix: 'Corriger',
  },

  suggestions: {
    title: 'Meilleurs essais',
    searching: 'Recherche…',
    playingFor: (playedFor) => `On cherche parmi ${pool(playedFor)}. Touche un essai pour le saisir.`,
    show: 'Afficher',
    mayOffend: 'peut choquer',
    rare: 'mot rare',
    claim(suggestion, playedFor, fits) {
      const { standing, mostLeft } = suggestion
      if (standing === 'certain') return ['le seul mot possible', 'dans notre liste']
      if (standing === 'favourite')
        return [
          'le mot le plus probable',
          counted(fits - 1, 'autre convient aussi', 'autres conviennent aussi'),
        ]
      const leaves = `en laisse au plus ${number(mostLeft)} sur ${number(playedFor.count)}`
      return [
        review.detail.outlook(suggestion),
        `${standing === 'fits' ? 'peut gagner' : 'teste des lettres'} · ${leaves}`,
      ]
    },
  },

  words: {
    title: fit,
    likely: (count) => counted(count, 'réponse probable'),
    likelyList: 'Réponses probables',
    others: (count) => counted(count, 'mot moins probable', 'mots moins probables'),
    othersList: 'Mots moins probables',
  },

  whyHint({ standing, mostLeft }, playedFor) {
    if (standing === 'certain') return 'Aucun autre mot de notre liste ne respecte tes indices.'
    if (standing === 'favourite')
      return 'C’est le plus probable des mots qui respectent tes indices, mais pas le seul.'
    const leaves = `Sur ${pool(playedFor)}, il en restera ${number(mostLeft)} au plus, quels que soient ses indices.`
    return `${leaves} ${standing === 'fits' ? 'Et il peut gagner.' : 'Il ne peut pas gagner, mais il teste des lettres.'}`
  },
} satisfies Text['solver']
