import type { Text } from '../text.ts'
import { countedNoun, countedWords, ignoredClue, lesson } from './coach-lessons.ts'
import { caps, groups, number, percent, words } from './grammar.ts'
import { names } from './names.ts'

const optionNames = (best: string) => ({
  yours: 'deins',
  yoursAndBest: `deins, und ${best} Wort`,
  yoursAndBestEveryday: `deins, und ${best} Alltagswort`,
  bestEveryday: `${best} Alltagswort`,
  best: `${best} Wort`,
  bestAndEveryday: `${best} Wort, und alltäglich`,
  fitting: 'besser, und passt zu den Hinweisen',
})

const offensive = (count: number) =>
  `${number(count)} womöglich ${count === 1 ? 'anstößiges Wort' : 'anstößige Wörter'}`

export const review = {
  title: 'Der Coach',
  lead: (variant, puzzle, answer) => `${variant}, ${puzzle}: ${caps(answer)}`,
  unfinished: {
    title: 'Noch nichts zu sagen',
    detail: 'Der Coach sieht sich Runden an, die auf diesem Gerät beendet wurden.',
  },
  toBoard: 'Zum Brett',
  failed: 'Der Coach konnte sich die Runde nicht ansehen. Lade die Seite neu.',
  search: 'Suche',
  searching: 'Suche nach besseren Versuchen …',
  judgedUnder: (rule) => `Bewertet nach der Regel „${names.rule[rule]}“.`,
  how: 'Wie?',
  hindsight:
    'Dieses Wort ist kein Favorit, also nimmt der Coach es nachträglich zu den Kandidaten. Seine Wertung kann hart ausfallen.',

  rings: {
    skill: 'Können',
    luck: 'Glück',
    usual: (skill) => `sonst: ${skill}`,
    unavailable: 'nicht verfügbar',
    skills: { perfect: 'perfekt', sharp: 'stark', good: 'gut', fair: 'passabel', costly: 'schwach' },
    lucks: {
      veryLucky: 'sehr viel',
      lucky: 'viel',
      even: 'normal',
      unlucky: 'wenig',
      veryUnlucky: 'sehr wenig',
    },
  },

  row: {
    list: 'Deine Versuche',
    label: (row, word) => `Zeile ${row}, ${caps(word)}`,
    solved: 'Gelöst',
    left: (count) => `noch ${number(count)}`,
    from: (count) => `von ${number(count)}`,
    skill: (score) => <>Können {score}</>,
    luck: (score) => <>Glück {score}</>,
    details: 'Details',
    weighing: 'Wird bewertet …',
    gamblePaidOff: 'Das Risiko hat sich gelohnt.',
    lesson,
    ignoredClue,
    better: (word) => `Besser: ${caps(word)}`,
    betterOnAverage: (word) => `Im Schnitt besser: ${caps(word)}`,
    aShadeBetter: (word) => `Knapp besser: ${caps(word)}`,
    nothingBetter: 'Der Coach fand nichts Besseres.',
  },

  detail: {
    amongRarerWords: 'Können und Glück sind hier an den selteneren Wörtern gemessen, die passten.',
    noLuck: (hindsight) =>
      `Glück war nicht im Spiel: Jeder ${countedNoun(hindsight)} ergibt dieselben Hinweise.`,
    luck(average, left, hindsight) {
      const mean = `${number(average, Number.isInteger(average) ? 0 : 1)} ${countedNoun(hindsight)}en`
      return `Dieser Versuch lässt im Schnitt ${mean} übrig. ${left === 0 ? 'Diesmal hat er gewonnen' : `Diesmal: ${number(left)}`}.`
    },
    strips:
      'Jeder Streifen ist in Gruppen von Wörtern mit denselben Hinweisen geteilt. Die des Zielworts ist farbig. Je feiner, desto besser.',
    options: optionNames('bestes'),
    optionsFound: optionNames('bestes gefundenes'),
    groups: (count, largest) => `${groups(count)}, die größte mit ${number(largest)}`,
    outlook: ({ guesses, winChance }) =>
      `noch ${number(guesses, 2)} Versuche${winChance < 1 ? `, verliert zu ${percent(1 - winChance)}` : ''}`,
    before: (count, hindsight) => `${countedWords(count, hindsight)} vor diesem Versuch`,
    beforeList: 'Wörter vor diesem Versuch',
    after: (count, hindsight) => `${countedWords(count, hindsight)} danach`,
    afterList: 'Wörter nach diesem Versuch',
    groupSize: words,
    groupList: 'Wörter mit diesen Hinweisen',
    smallerGroups: (count) => `Kleinere Gruppen (${count})`,
  },

  line: {
    title: 'So hätte der Coach gespielt',
    vocabulary: 'Die Wörter des Coachs',
    vocabularies: { everyday: 'Alltag', any: 'Alle' },
    board: 'Die Versuche des Coachs',
    row: (row, word) => `Zeile ${row} des Coachs, ${caps(word)}`,
    hiddenRow: (row) => `Zeile ${row} des Coachs, ein verborgenes Wort`,
    playing: 'Spielt …',
    lost: 'An diesem Wort wäre der Coach gescheitert.',
    faster: (rows) => `Der Coach löst es im ${rows}. Versuch.`,
    level: (rows) => `Der Coach löst es im ${rows}. Versuch, genau wie du.`,
    slower: (rows) => `Der Coach löst es im ${rows}. Versuch. Du warst besser.`,
  },

  wordList: {
    showMore: (count) => `${count} mehr zeigen`,
    showSomeOf: (count, rest) => `${count} von ${number(rest)} weiteren zeigen`,
    showHidden: (count) => `${offensive(count)} zeigen`,
    hidden: (count) => `Ausgeblendet: ${offensive(count)}.`,
  },
} satisfies Text['coach']['review']
