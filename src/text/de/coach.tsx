import type { Text } from '../text.ts'
import { review } from './coach-review.tsx'
import { screenshot, sharedGrid, wordleDay } from './coach-screenshot.ts'
import { trends } from './coach-trends.tsx'
import { caps, number, numberWord, words } from './grammar.ts'
import { names } from './names.ts'

export const coach = {
  review,
  trends,
  screenshot,
  sharedGrid,
  wordleDay,

  home: {
    title: 'Coach',
    stuck: 'Hängst du fest?',
    guessSolver: 'Raten-Löser',
    reverseSolver: 'Retour-Löser',
    unreadable: 'Dein Verlauf lässt sich gerade nicht lesen. Du siehst nur die Runden dieses Besuchs.',
    empty: 'Noch keine Runden',
    welcome: (rounds) =>
      `Spiel eine Runde Raten, oder lass ein Spiel von anderswo analysieren. Nach ${rounds} Runden nennt der Coach die Gewohnheit, die dich am meisten kostet, und trainiert mit dir. Alles bleibt auf diesem Gerät.`,
    play: 'Zum heutigen Rätsel',
    help: 'So wertet er',
  },

  form: {
    title: 'Anderswo gespielt?',
    another: 'Noch ein Spiel?',
    guesses: 'Versuche',
    guessesHint: 'Treffer zuletzt',
    answer: 'Zielwort',
    answerHint: 'Falls verloren',
    rule: 'Regel',
    submit: 'Analysieren',
    empty: 'Gib deine Versuche ein, den Treffer zuletzt.',
    tooLong: 'Das ist zu lang für ein Spiel. Gib nur die Wörter ein.',
    wrongLength: (word, length, shortest, longest) =>
      `${caps(word)} hat ${length} Buchstaben. Gib Wörter mit ${shortest < longest ? `${numberWord(shortest)} bis ` : ''}${numberWord(longest)} Buchstaben ein, durch Leerzeichen getrennt.`,
    mixedLengths: (first, odd) =>
      `${caps(first)} hat ${first.length} Buchstaben, ${caps(odd)} aber ${odd.length}.`,
    severalAnswers: 'Das Zielwort ist ein einziges Wort.',
    tooMany: (guesses, hasAnswer) =>
      `Das sind ${guesses} Versuche, ein Spiel hat höchstens sechs.${hasAnswer ? '' : ' Hast du verloren, trag das Wort unter „Zielwort“ ein.'}`,
    needsAnswer: 'Gib das Zielwort ein: Diese sechs Versuche haben es nicht gefunden.',
    wonEarlier: (answer, row) =>
      `${caps(answer)} hat in Zeile ${row} gewonnen, aber es folgen weitere Versuche.`,
    tooFew: (guesses, answer) =>
      `Ein verlorenes Spiel hat sechs Versuche, dieses hat ${guesses}. Hast du ${caps(answer)} gefunden, setz es als letzten Versuch dazu.`,
  },

  elsewhere: {
    badLink: { title: 'Nichts zu bewerten', detail: 'Dieser Link enthält kein beendetes Spiel.' },
    won: (answer, guesses) => `${caps(answer)} im ${guesses}. Versuch`,
    lost: (answer) => `${caps(answer)}, nicht gefunden`,
    edit: 'Ändern',
    breaksRule: (row, rule) => `Zeile ${row} verletzt die Regel „${names.rule[rule]}“.`,
    judgedInstead: (rule) => `Das Spiel wird daher nach „${names.rule[rule]}“ bewertet.`,
    keep: 'Spiel merken',
    kept: 'Gemerkt',
    remove: 'Spiel entfernen',
    ifKept: 'Ein gemerktes Spiel zählt für Trends und Backups, aber für keine Serie.',
    isKept: 'Gemerkt. Es zählt für Trends und Backups, aber für keine Serie.',
    undo: 'Doch nicht',
  },

  drill: {
    start: 'Stellung neu spielen',
    badLink: { title: 'Nichts zu spielen', detail: 'Dieser Link enthält keine Stellung aus einem Spiel.' },
    name: (rule) => `Training · ${names.rule[rule]}`,
    result: 'Ergebnis',
    comparing: 'Wird verglichen …',
    failed: 'Kein Vergleich möglich',
    verdicts: {
      'same-guess': 'Derselbe Versuch',
      'same-habit': 'Dieselbe Gewohnheit',
      better: 'Diesmal besser',
      'as-good': 'So gut wie zuletzt',
      worse: 'Diesmal nicht besser',
    },
    sameGuess: (word) => `${caps(word)} hast du auch letztes Mal gespielt.`,
    skills: (word, skill, oldWord, oldSkill) =>
      `${caps(word)} bekommt ${skill} für Können, ${caps(oldWord)} bekam ${oldSkill}.`,
    losses: (word, guesses, oldWord, oldGuesses) =>
      `${caps(word)} verschenkt ${number(guesses, 2)} Versuche, bei ${caps(oldWord)} waren es ${number(oldGuesses, 2)}.`,
    before: 'Vorher',
    now: 'Jetzt',
    won: (guesses, hadHelp) => `Gelöst im ${guesses}. Versuch${hadHelp ? ', mit Hilfe' : ''}.`,
    lost: (answer) => `Es war ${caps(answer)}.`,
    notCounted: 'Training zählt in keiner Statistik.',
    done: 'Fertig',
  },

  practice: {
    wordsLeft: 'Übrige Wörter',
    left: (count) => `Noch ${words(count)}`,
    aboutWordsLeft:
      'Die Favoriten, die zu deinen Hinweisen passen, die häufigsten zuerst. Auch seltenere Wörter können passen.',
    hint: 'Tipp',
    try: (word) => `Tipp: ${caps(word)}`,
    why: (word) => `Warum ${caps(word)}?`,
    thinking: 'Moment …',
    unavailable: 'Nicht verfügbar',
  },
} satisfies Text['coach']
