import type { Text } from '../text.ts'
import { countedNoun, ignoredClue, lesson } from './coach-lessons.ts'
import { caps, counted, number, numberWord, percent } from './grammar.ts'
import { names } from './names.ts'

/** Where the search was cut short, the best is only the best found. */
const optionNames = (found: string) => ({
  yours: 'le tien',
  yoursAndBest: `le tien, et le meilleur${found}`,
  yoursAndBestEveryday: `le tien, et le meilleur mot courant${found}`,
  bestEveryday: `meilleur mot courant${found}`,
  best: `le meilleur${found}`,
  bestAndEveryday: `le meilleur${found}, et un mot courant`,
  fitting: 'meilleur, et respecte les indices',
})

export const review = {
  title: 'Le coach',
  lead: (variant, puzzle, answer) => `${variant}, ${puzzle} : ${caps(answer)}`,
  unfinished: {
    title: 'Rien à analyser pour l’instant',
    detail: 'Le coach analyse les parties terminées sur cet appareil.',
  },
  toBoard: 'La grille',
  failed: 'Le coach n’a pas pu analyser cette partie. Recharge la page pour réessayer.',
  search: 'Recherche',
  searching: 'Recherche de meilleurs essais…',
  judgedUnder: (rule) => `Partie jugée en mode ${names.rule[rule]}.`,
  how: 'Comment ?',
  hindsight:
    'Ce mot n’est pas une réponse probable : le coach l’ajoute après coup à celles qu’il compte. Ses notes peuvent être sévères.',

  rings: {
    skill: 'Talent',
    luck: 'Chance',
    usual: (skill) => `d’habitude : ${skill}`,
    unavailable: 'indisponible',
    skills: { perfect: 'parfait', sharp: 'excellent', good: 'bon', fair: 'correct', costly: 'à travailler' },
    lucks: {
      veryLucky: 'quelle veine',
      lucky: 'de la veine',
      even: 'ordinaire',
      unlucky: 'pas de veine',
      veryUnlucky: 'la poisse',
    },
  },

  row: {
    list: 'Tes essais',
    label: (row, word) => `Ligne ${row}, ${caps(word)}`,
    solved: 'Trouvé',
    left: (count) => `reste ${number(count)}`,
    from: (count) => `sur ${number(count)}`,
    skill: (score) => <>Talent {score}</>,
    luck: (score) => <>Chance {score}</>,
    details: 'Détails',
    weighing: 'Analyse de cet essai…',
    gamblePaidOff: 'Le pari a payé.',
    lesson,
    ignoredClue,
    better: (word) => `Mieux : ${caps(word)}`,
    betterOnAverage: (word) => `Mieux en moyenne : ${caps(word)}`,
    aShadeBetter: (word) => `Un poil mieux : ${caps(word)}`,
    nothingBetter: 'Le coach n’a rien trouvé de mieux.',
  },

  detail: {
    amongRarerWords: 'Talent et chance sont jugés parmi les mots plus rares qui convenaient.',
    noLuck: (hindsight) =>
      `La chance n’y est pour rien : chaque ${countedNoun(hindsight)} lui donne les mêmes indices.`,
    luck(average, left, hindsight) {
      const nouns = hindsight ? 'réponses' : 'réponses probables'
      const words = `${number(average, Number.isInteger(average) ? 0 : 1)} ${average < 2 ? countedNoun(hindsight) : nouns}`
      return `Cet essai laisse en moyenne ${words}, et il ${left === 0 ? 'a gagné' : `en a laissé ${number(left)}`}.`
    },
    strips:
      'Chaque bande est découpée en groupes de mots qui donnent les mêmes indices ; celui de la réponse est en couleur. Plus c’est fin, mieux c’est.',
    options: optionNames(''),
    optionsFound: optionNames(' trouvé'),
    groups: (count, largest) => `${counted(count, 'groupe')}, de ${counted(largest, 'mot')} au plus`,
    outlook: ({ guesses, winChance }) =>
      `${number(guesses, 2)} ${guesses < 2 ? 'essai' : 'essais'} pour finir${winChance < 1 ? `, ${percent(1 - winChance)} de défaites` : ''}`,
    before: (count, hindsight) => `${counted(count, countedNoun(hindsight))} avant cet essai`,
    beforeList: 'Mots avant cet essai',
    after: (count, hindsight) => `${counted(count, countedNoun(hindsight))} après`,
    afterList: 'Mots après cet essai',
    groupSize: (count) => counted(count, 'mot'),
    groupList: 'Mots qui donnent ces indices',
    smallerGroups: (count) => `Voir les petits groupes (${count})`,
  },

  line: {
    title: 'Ce qu’aurait joué le coach',
    vocabulary: 'Les mots du coach',
    vocabularies: { everyday: 'Courants', any: 'Tous' },
    board: 'Les essais du coach',
    row: (row, word) => `Ligne ${row} du coach, ${caps(word)}`,
    hiddenRow: (row) => `Ligne ${row} du coach, mot masqué`,
    playing: 'Il joue…',
    lost: 'Ce mot aurait battu le coach.',
    faster: (rows) => `Le coach trouve en ${numberWord(rows)}.`,
    level: (rows) => `Le coach trouve en ${numberWord(rows)}, comme toi.`,
    slower: (rows) => `Le coach trouve en ${numberWord(rows)} : tu l’as battu.`,
  },

  wordList: {
    showMore: (count) => `En voir ${count} de plus`,
    showSomeOf: (count, rest) => `En voir ${count} de plus, sur ${number(rest)}`,
    showHidden: (count) => `Voir ${counted(count, 'mot')} pouvant choquer`,
    hidden: (count) => `${counted(count, 'mot masqué')}, pouvant choquer.`,
  },
} satisfies Text['coach']['review']
