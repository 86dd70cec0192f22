import type { Findings } from '../../core/boards-findings.ts'
import type { Text } from '../text.ts'
import { and, caps, counted, inPlace, number, numberWord, remaining } from './grammar.ts'
import { names } from './names.ts'

const onBoards = (boards: readonly number[]) =>
  `${boards.length > 1 ? 'nos quadros' : 'no quadro'} ${and(boards)}`
const guessesNamed = (guesses: readonly number[]) =>
  `${guesses.length > 1 ? 'os palpites' : 'o palpite'} ${and(guesses)}`

function found({ placed, unplaced }: Findings): string {
  const places = placed.flatMap((letter, position) => (letter ? `${caps(letter)} ${inPlace(position)}` : []))
  const others = unplaced.length > 0 && `falta encaixar ${and(unplaced.map(caps))}`
  return [places.join(', '), others].filter(Boolean).join('; ') || 'nenhuma letra achada'
}

function lastWord({ board, word, isCertain }: { board: number; word: string; isCertain: boolean }): string {
  return isCertain
    ? `${caps(word)} era certeza no quadro ${board + 1}: nenhuma outra palavra servia.`
    : `${caps(word)} era a única resposta provável no quadro ${board + 1}.`
}

export const boards = {
  screen: {
    boards: 'Quadros',
    board: (board) => `Quadro ${board}`,
    row: (row) => `Linha ${row}`,
    playedRow: (row, word) => `Linha ${row}, ${word}`,
    stillToPlace: 'Falta encaixar:',
    solvedBy: (guess) => `resolvido no palpite ${guess}`,
    notFound: 'não resolvido',
    picker: 'Mostrar um quadro no teclado',
    solvedBoard: (board) => `Quadro ${board}: resolvido`,
    openBoard: (board, findings) => `Quadro ${board}: ${found(findings)}`,
  },

  note: {
    task: (words, guesses) => `Ache ${words} palavras em ${guesses} palpites.`,
    everyBoard: 'Cada um vale em todos os quadros.',
    left: (guesses, boards) => `${remaining(guesses, 'palpite')} para ${counted(boards, 'quadro')}.`,
    won: 'Tudo resolvido.',
    lost: 'Acabaram os palpites.',
    tooFew: 'Não dá para vencer, mas tente o resto.',
    askWhy: 'Toque em uma casa e veja por quê.',
    keysShow: (board) => `Teclas do quadro ${board}. Toque no número para ver todos.`,
    chooseBoard: 'Toque em um quadro para vê-lo no teclado.',
  },

  heard: {
    guess(word, solved, advanced) {
      const where = advanced === 'all' ? 'em todos os quadros abertos' : onBoards(advanced)
      const news = [solved && `resolve o quadro ${solved}`, advanced.length > 0 && `acha letras ${where}`]
      return `${word} ${news.filter(Boolean).join(' e ') || 'não acha letra nova'}.`
    },
    left: (boards, guesses) => `Restam ${counted(boards, 'quadro')} e ${counted(guesses, 'palpite')}.`,
    won: (guesses) => `Tudo resolvido em ${guesses}.`,
    lost: (missed) => `Acabaram os palpites. Faltou achar ${and(missed)}.`,
    chosenBoard: (board, findings) => `Quadro ${board}: ${found(findings)}.`,
    key: (clues) =>
      clues.map(({ clue, boards }) => `${names.clue[clue].toLowerCase()} ${onBoards(boards)}`).join('; '),
  },

  result: {
    noneSolved: 'Nenhum quadro resolvido',
    someSolved: (solved, boards) => `Você achou ${solved} de ${boards}`,
    allSolved: (boards, guesses) => `Os ${numberWord(boards)} em ${guesses} palpites`,
    byGuess: (guess) => `no palpite ${guess}`,
    answers: 'As respostas',
    meanings: 'O que significam',
    askCoach: 'Ver análise',
  },

  coach: {
    title: 'O treinador',
    lead: (game, puzzle) => `${game}, ${puzzle}`,
    back: 'Voltar aos quadros',
    unfinishedTitle: 'Nada para analisar ainda',
    unfinished: 'Termine a partida antes: o treinador entregaria as palavras.',
    failed: (reason) =>
      `O treinador não conseguiu analisar esta partida. ${reason} Recarregue a página e tente de novo.`,
    looking: 'Olhando seus palpites…',
    method:
      'Os números são as respostas prováveis que restam em cada quadro após cada palpite. O palpite melhor é uma estimativa: só olha uma jogada à frente.',
    guesses: 'Seus palpites',
    wordsLeft: (words) => remaining(words, 'palavra'),
    table: (guess) => `Palavras que restam após o palpite ${guess}`,
    boardHeading: 'Quadro',
    wordsHeading: 'Restam',
    solved: 'feito',
    solvedEarlier: 'já feito',
    showWords: 'As palavras que restam',
    listHeading: (board) => `Quadro ${board}:`,
    more: (words) => `e mais ${number(words)}`,

    waited: (guesses) =>
      `Um quadro tinha só uma palavra provável antes d${guessesNamed(guesses)}. Jogue logo uma palavra assim: ela vai custar um palpite de qualquer jeito.`,
    wouldChange: (guesses, followsWaited) =>
      `O treinador ${followsWaited ? 'também ' : ''}trocaria ${guessesNamed(guesses)}.`,
    noBetterGuess: 'O treinador não achou palpite claramente melhor.',
    wellPlayed: 'Jogou bem.',

    passedOver: (last) => `Antes deste palpite, ${lastWord(last)} Era a palavra a jogar.`,
    taken: (last) => `${lastWord(last)} Você aproveitou.`,
    solvedBoard: (board) => `Resolveu o quadro ${board}.`,
    soundOpener: 'Uma boa abertura.',
    noBetterWord: 'Nenhuma palavra comum parece claramente melhor.',
    better(word, wordsLeft, percents) {
      const gains = [
        wordsLeft && `deixa em média ${wordsLeft[0]} palavras, contra ${wordsLeft[1]} do seu palpite`,
        percents && `resolve um quadro em cerca de ${percents[0]}% das vezes, contra ${percents[1]}%`,
      ].filter(Boolean)
      return `${word} parece melhor${gains.length > 0 ? `: ${gains.join(', e ')}` : ''}.`
    },
  },
} satisfies Text['boards']
