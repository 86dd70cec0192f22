import type { Findings } from '../../core/boards-findings.ts'
import type { Text } from '../text.ts'
import { and, atPlace, caps, counted, guesses, number, numberWord, words } from './grammar.ts'
import { clueInSentence } from './names.ts'

const boardCount = (count: number) => counted(count, 'Brett', 'Bretter')

/** "R an 2. Stelle; A und T noch ohne Platz". */
function found({ placed, unplaced }: Findings): string {
  const places = placed.flatMap((letter, position) => (letter ? `${caps(letter)} ${atPlace(position)}` : []))
  const others = unplaced.length > 0 && `${and(unplaced.map(caps))} noch ohne Platz`
  return [places.join(', '), others].filter(Boolean).join('; ') || 'kein Buchstabe gefunden'
}

function lastWord({ board, word, isCertain }: Parameters<Text['boards']['coach']['taken']>[0]): string {
  return isCertain
    ? `${caps(word)} war auf Brett ${board + 1} sicher: Kein anderes Wort passte.`
    : `${caps(word)} war auf Brett ${board + 1} der einzige Favorit.`
}

export const boards = {
  screen: {
    boards: 'Bretter',
    board: (board) => `Brett ${board}`,
    row: (row) => `Zeile ${row}`,
    playedRow: (row, word) => `Zeile ${row}, ${word}`,
    stillToPlace: 'Noch ohne Platz:',
    solvedBy: (guess) => `gelöst im ${guess}. Versuch`,
    notFound: 'nicht gefunden',
    picker: 'Tastatur auf ein Brett richten',
    solvedBoard: (board) => `Brett ${board}: gelöst`,
    openBoard: (board, findings) => `Brett ${board}: ${found(findings)}`,
  },

  note: {
    task: (count, allowed) => `Finde ${numberWord(count)} Wörter in ${allowed} Versuchen.`,
    everyBoard: 'Jeder Versuch gilt für alle Bretter.',
    left: (left, open) => `Noch ${guesses(left)} für ${boardCount(open)}.`,
    won: 'Alle gelöst.',
    lost: 'Kein Versuch mehr.',
    tooFew: 'Zu wenige für den Sieg. Löse, was geht.',
    askWhy: 'Tippe auf ein Feld für den Grund.',
    keysShow: (board) => `Tasten für Brett ${board}. Zahl antippen: alle.`,
    chooseBoard: 'Tippe auf ein Brett für seine Tasten.',
  },

  heard: {
    guess(word, solved, advanced) {
      const where = advanced === 'all' ? 'jedem offenen Brett' : `Brett ${and(advanced)}`
      const news = [solved && `löst Brett ${solved}`, advanced.length > 0 && `findet Buchstaben auf ${where}`]
      return `${word} ${news.filter(Boolean).join(' und ') || 'findet keinen neuen Buchstaben'}.`
    },
    left: (open, left) => `Noch ${boardCount(open)} und ${guesses(left)}.`,
    won: (used) => `Alle gelöst, in ${used} Versuchen.`,
    lost: (missed) => `Kein Versuch mehr. Nicht gefunden: ${and(missed)}.`,
    chosenBoard: (board, findings) => `Brett ${board}: ${found(findings)}.`,
    key: (clues) =>
      clues.map(({ clue, boards }) => `${clueInSentence(clue)} auf Brett ${and(boards)}`).join('; '),
  },

  result: {
    noneSolved: 'Kein Brett gelöst',
    someSolved: (solved, all) => `${solved} von ${all} gelöst`,
    allSolved: (all, used) => `${all === 2 ? 'Beide' : 'Alle'} in ${used} Versuchen`,
    byGuess: (guess) => `im ${guess}. Versuch`,
    answers: 'Die Zielwörter',
    meanings: 'Was sie bedeuten',
    askCoach: 'Coach fragen',
  },

  coach: {
    title: 'Der Coach',
    lead: (game, puzzle) => `${game}, ${puzzle}`,
    back: 'Zu den Brettern',
    unfinishedTitle: 'Noch nichts zu sagen',
    unfinished: 'Spiel erst die Runde zu Ende: Der Coach würde Wörter verraten.',
    failed: (reason) => `Der Coach konnte sich die Runde nicht ansehen. ${reason} Lade die Seite neu.`,
    looking: 'Deine Versuche werden geprüft …',
    method:
      'Die Zahlen zeigen, wie viele Favoriten, also naheliegende Zielwörter, nach jedem Versuch auf jedem Brett übrig sind. Ein besseres Wort ist eine Schätzung: Sie blickt einen Versuch voraus.',
    guesses: 'Deine Versuche',
    wordsLeft: (count) => `noch ${words(count)}`,
    table: (guess) => `Übrige Wörter nach Versuch ${guess}`,
    boardHeading: 'Brett',
    wordsHeading: 'Wörter',
    solved: 'gelöst',
    solvedEarlier: 'schon gelöst',
    showWords: 'Die übrigen Wörter',
    listHeading: (board) => `Brett ${board}:`,
    more: (count) => `und ${number(count)} mehr`,

    waited: (numbers) =>
      `Vor Versuch ${and(numbers)} hatte ein Brett nur noch einen Favoriten. Spiel so ein Wort sofort: Es kostet ohnehin einen Versuch.`,
    wouldChange: (numbers, followsWaited) =>
      `Der Coach hätte ${followsWaited ? 'auch ' : ''}Versuch ${and(numbers)} anders gespielt.`,
    noBetterGuess: 'Der Coach fand keinen klar besseren Versuch.',
    wellPlayed: 'Gut gespielt.',

    passedOver: (last) => `${lastWord(last)} Das stand schon vorher fest: Du hättest es hier spielen sollen.`,
    taken: (last) => `${lastWord(last)} Du hast zugegriffen.`,
    solvedBoard: (board) => `Das hat Brett ${board} gelöst.`,
    soundOpener: 'Ein solides Startwort.',
    noBetterWord: 'Kein Alltagswort wirkt klar besser.',
    better(word, wordsLeft, percents) {
      const gains = [
        wordsLeft && `lässt im Schnitt etwa ${wordsLeft[0]} statt ${wordsLeft[1]} Wörter übrig`,
        percents && `löst in etwa ${percents[0]}\u00A0% statt ${percents[1]}\u00A0% der Fälle ein Brett`,
      ].filter(Boolean)
      return `${word} wirkt besser${gains.length > 0 ? `: Es ${gains.join(' und ')}` : ''}.`
    },
  },
} satisfies Text['boards']
