import type { Findings } from '../../core/boards-findings.ts'
import type { Text } from '../text.ts'
import { and, caps, counted, number, numberWord, ordinal, remaining } from './grammar.ts'
import { names } from './names.ts'

const boardsNamed = (boards: readonly number[]) =>
  `${boards.length > 1 ? 'los tableros' : 'el tablero'} ${and(boards)}`
const guessesNamed = (guesses: readonly number[]) =>
  `${guesses.length > 1 ? 'los intentos' : 'el intento'} ${and(guesses)}`

function found({ placed, unplaced }: Findings): string {
  const places = placed.flatMap((letter, position) =>
    letter ? `${caps(letter)} la ${ordinal(position)}` : [],
  )
  const others = unplaced.length > 0 && `${and(unplaced.map(caps))} por colocar`
  return [places.join(', '), others].filter(Boolean).join('; ') || 'ninguna letra encontrada'
}

function lastWord({ board, word, isCertain }: { board: number; word: string; isCertain: boolean }): string {
  return isCertain
    ? `${caps(word)} era segura en el tablero ${board + 1}: no encajaba ninguna otra.`
    : `${caps(word)} era la única respuesta probable del tablero ${board + 1}.`
}

export const boards = {
  screen: {
    boards: 'Tableros',
    board: (board) => `Tablero ${board}`,
    row: (row) => `Fila ${row}`,
    playedRow: (row, word) => `Fila ${row}, ${word}`,
    stillToPlace: 'Por colocar:',
    solvedBy: (guess) => `resuelto en el intento ${guess}`,
    notFound: 'sin encontrar',
    picker: 'Poner el teclado en un tablero',
    solvedBoard: (board) => `Tablero ${board}: resuelto`,
    openBoard: (board, findings) => `Tablero ${board}: ${found(findings)}`,
  },

  note: {
    task: (words, guesses) => `Adivina ${numberWord(words)} palabras en ${guesses} intentos.`,
    everyBoard: 'Cada intento vale para todos.',
    left: (guesses, boards) => `${remaining(guesses, 'intento')} para ${counted(boards, 'tablero')}.`,
    won: 'Todos resueltos.',
    lost: 'No quedan intentos.',
    tooFew: 'No dan para ganar, pero sigue.',
    askWhy: 'Toca una casilla y verás por qué.',
    keysShow: (board) => `Teclas del tablero ${board}. Toca el ${board} para ver todos.`,
    chooseBoard: 'Toca un tablero para ver sus teclas.',
  },

  heard: {
    guess(word, solved, advanced) {
      const where = advanced === 'all' ? 'todos los tableros sin resolver' : boardsNamed(advanced)
      const news = [
        solved && `resuelve el tablero ${solved}`,
        advanced.length > 0 && `encuentra letras en ${where}`,
      ]
      return `${word} ${news.filter(Boolean).join(' y ') || 'no encuentra letras nuevas'}.`
    },
    left: (boards, guesses) => `Quedan ${counted(boards, 'tablero')} y ${counted(guesses, 'intento')}.`,
    won: (guesses) => `Todos resueltos en ${guesses}.`,
    lost: (missed) => `No quedan intentos. Sin encontrar: ${and(missed)}.`,
    chosenBoard: (board, findings) => `Tablero ${board}: ${found(findings)}.`,
    key: (clues) =>
      clues
        .map(({ clue, boards }) => `${names.clue[clue].toLowerCase()} en ${boardsNamed(boards)}`)
        .join('; '),
  },

  result: {
    noneSolved: 'Ninguno resuelto',
    someSolved: (solved, boards) => `${solved} de ${boards} tableros`,
    allSolved: (boards, guesses) => `Los ${numberWord(boards)} en ${guesses} intentos`,
    byGuess: (guess) => `en el intento ${guess}`,
    answers: 'Las respuestas',
    meanings: 'Qué significan',
    askCoach: 'Entrenador',
  },

  coach: {
    title: 'El entrenador',
    lead: (game, puzzle) => `${game}, ${puzzle}`,
    back: 'Volver a los tableros',
    unfinishedTitle: 'Aún no hay nada que analizar',
    unfinished: 'Termina antes la partida: el entrenador desvelaría palabras.',
    failed: (reason) =>
      `El entrenador no ha podido ver esta partida. ${reason} Recarga la página para intentarlo de nuevo.`,
    looking: 'Mirando tus intentos…',
    method:
      'Los números son las respuestas probables que quedan en cada tablero tras cada intento. Un intento mejor es una estimación: mira solo una jugada por delante.',
    guesses: 'Tus intentos',
    wordsLeft: (words) => remaining(words, 'palabra'),
    table: (guess) => `Palabras que quedan tras el intento ${guess}`,
    boardHeading: 'Tablero',
    wordsHeading: 'Palabras',
    solved: 'resuelto',
    solvedEarlier: 'ya resuelto',
    showWords: 'Las que quedan',
    listHeading: (board) => `Tablero ${board}:`,
    more: (words) => `y ${number(words)} más`,

    waited: (guesses) =>
      `A un tablero le quedaba una sola palabra probable cuando jugaste ${guessesNamed(guesses)}. Juégala enseguida: necesita un intento de todos modos.`,
    wouldChange: (guesses, followsWaited) =>
      `El entrenador ${followsWaited ? 'también ' : ''}habría cambiado ${guessesNamed(guesses)}.`,
    noBetterGuess: 'El entrenador no ha visto ningún intento claramente mejor.',
    wellPlayed: 'Bien jugado.',

    passedOver: (last) => `Antes de este intento, ${lastWord(last)} Era la que había que jugar.`,
    taken: (last) => `${lastWord(last)} La jugaste.`,
    solvedBoard: (board) => `Resolvió el tablero ${board}.`,
    soundOpener: 'Un buen comienzo.',
    noBetterWord: 'Ninguna palabra común parece claramente mejor.',
    better(word, wordsLeft, percents) {
      const gains = [
        wordsLeft && `deja de media unas ${wordsLeft[0]} palabras, frente a tus ${wordsLeft[1]}`,
        percents &&
          `resuelve un tablero cerca del ${percents[0]}\u00a0% de las veces, frente a tu ${percents[1]}\u00a0%`,
      ].filter(Boolean)
      return `${word} parece mejor${gains.length > 0 ? `: ${gains.join(', y ')}` : ''}.`
    },
  },
} satisfies Text['boards']
