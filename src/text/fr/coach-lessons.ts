import type { Breach } from '../../core/rules.ts'
import type { Lesson } from '../../worker/guess-jobs.ts'
import { and, caps, copies, counted, inTile, number, numberWord, percent } from './grammar.ts'

/** With hindsight the coach also counts an answer that is not a likely one, so it must not call the words that. */
export const countedNoun = (hindsight: boolean) => (hindsight ? 'réponse' : 'réponse probable')

export function ignoredClue(breach: Breach): string {
  const row = `La ligne ${breach.row + 1}`
  switch (breach.kind) {
    case 'repeated-word':
      return `${row} avait déjà essayé ${caps(breach.word)}.`
    case 'moved-letter':
      return `${row} avait placé le ${caps(breach.letter)} ${inTile(breach.position)}.`
    case 'ruled-out-place':
      return `${row} avait exclu le ${caps(breach.letter)} ${inTile(breach.position)}.`
    case 'too-few-copies':
      return `${row} avait montré que le mot a au moins ${copies(breach.copies, breach.letter)}.`
    case 'too-many-copies':
      return breach.copies > 0
        ? `${row} avait montré que le mot a seulement ${copies(breach.copies, breach.letter)}.`
        : `${row} avait montré que le mot n’a pas de ${caps(breach.letter)}.`
  }
}

const had = (holders: number) =>
  ['aucune n’avait', 'une seule avait'][holders] ?? `seules ${number(holders)} avaient`

const finer = ({ better, groups, betterGroups }: Extract<Lesson, { betterGroups: number }>) =>
  `${caps(better)} départage plus de mots : il peut recevoir ${number(betterGroups)} lignes d’indices différentes, contre ${number(groups)} pour le tien.`

export function lesson(lesson: Lesson, hindsight: boolean): string {
  const noun = countedNoun(hindsight)
  const many = (count: number): string => counted(count, noun)
  const split = (among: number, groups: number): string =>
    groups === among
      ? `chacune des ${many(among)} lui donne des indices différents`
      : `les ${many(among)} lui donnent ${number(groups)} lignes d’indices différentes`
  switch (lesson.kind) {
    case 'only-word':
      return 'Aucun autre mot de notre liste ne convenait.'
    case 'last-answer':
      return `La seule ${noun} qui restait.`
    case 'well-chosen-win':
      return lesson.among === 2
        ? `Il restait ${many(2)} : c’était pile ou face, et tu as gagné.`
        : `L’une des ${many(lesson.among)}, et un bon essai même s’il avait échoué.`
    case 'fair-try':
      return `Ça se tentait : c’était l’une des ${many(lesson.among)}.`
    case 'good-probe':
      return `Il ne pouvait pas gagner, mais valait bien une ligne : ${split(lesson.among, lesson.groups)}.`
    case 'good-split':
      return lesson.groups === lesson.among
        ? `Bon choix : ${split(lesson.among, lesson.groups)}.`
        : `Bon choix : sur ${many(lesson.among)}, il en laissait ${number(lesson.largest)} au plus, quels que soient ses indices.`
    case 'nothing-to-offer':
      return 'Le coach n’a pas de meilleur mot à proposer.'
    case 'rarer-words':
      return `Aucune réponse probable ne convenait. Parmi les mots plus rares encore possibles, ${lesson.isFault ? 'ce n’était pas le meilleur essai' : 'c’était un bon essai'}.`
    case 'ignored-clue':
      return ignoredClue(lesson.breach)
    case 'unlikely-answer':
      return `${caps(lesson.word)} respectait les indices, mais ce n’est pas une réponse probable : un jeu cache rarement un tel mot.`
    case 'look-alikes':
      return `Avec ${many(lesson.among)} du type ${caps(lesson.shape)}, teste plusieurs lettres à la fois : ${caps(lesson.better)} essaie ${and(lesson.letters.map(caps))}.`
    case 'risked-loss':
      return `${lesson.areRowsRunningOut ? 'Quand les lignes manquent, la prudence passe avant tout' : 'Anticipe'} : même si le coach prend la suite, cet essai perd dans ${percent(1 - lesson.winChance)} des cas. ${caps(lesson.better)} est plus sûr.`
    case 'repeated-letter':
      return `Sur ${many(lesson.among)}, ${had(lesson.holders)} un second ${caps(lesson.letter)} : essaie plutôt une nouvelle lettre.`
    case 'rare-letter':
      return `Sur ${many(lesson.among)}, ${had(lesson.holders)} la lettre ${caps(lesson.letter)} : cette case a donc peu servi.`
    case 'telling-letter':
      return `Le ${caps(lesson.letter)} méritait un test : il figurait dans ${number(lesson.holders)} des ${many(lesson.among)}, et son indice en élimine donc beaucoup.`
    case 'vowel-heavy':
      return `Avec ${numberWord(lesson.vowels)} voyelles, il reste peu de place pour les consonnes. ${finer(lesson)}`
    case 'more-groups':
      return finer(lesson)
    case 'easier-groups':
      return `Il départage au moins autant de mots que ${caps(lesson.better)}, mais ceux qu’il laisse demandent plus d’essais.`
  }
}
