import type { Findings } from '../../core/boards-findings.ts'
import type { Text } from '../text.ts'
import { and, caps, counted, inTile, number, numberWord, sentence } from './grammar.ts'
import { names } from './names.ts'

/** "la grille 3", "les grilles 1, 2 et 5". */
const boardsNamed = (boards: readonly number[]) =>
  `${boards.length > 1 ? 'les grilles' : 'la grille'} ${and(boards)}`
const guessesNamed = (guesses: readonly number[]) =>
  `${guesses.length > 1 ? 'les essais' : 'l’essai'} ${and(guesses)}`

/** "R en case 2 ; A et T à placer". */
function found({ placed, unplaced }: Findings): string {
  const places = placed.flatMap((letter, position) => (letter ? `${caps(letter)} ${inTile(position)}` : []))
  const others = unplaced.length > 0 && `${and(unplaced.map(caps))} à placer`
  return [places.join(', '), others].filter(Boolean).join(' ; ') || 'aucune lettre trouvée'
}

function lastWord({ board, word, isCertain }: { board: number; word: string; isCertain: boolean }): string {
  return isCertain
    ? `${caps(word)} était certain sur la grille ${board + 1} : aucun autre mot ne convenait.`
    : `${caps(word)} était la seule réponse probable sur la grille ${board + 1}.`
}

export const boards = {
  screen: {
    boards: 'Grilles',
    board: (board) => `Grille ${board}`,
    row: (row) => `Ligne ${row}`,
    playedRow: (row, word) => `Ligne ${row}, ${word}`,
    stillToPlace: 'À placer :',
    solvedBy: (guess) => `trouvé à l’essai ${guess}`,
    notFound: 'pas trouvé',
    picker: 'Régler le clavier sur une grille',
    solvedBoard: (board) => `Grille ${board} : résolue`,
    openBoard: (board, findings) => `Grille ${board} : ${found(findings)}`,
  },

  note: {
    task: (words, guesses) => `Trouve ${numberWord(words)} mots en ${guesses} essais.`,
    everyBoard: 'Chaque essai compte sur toutes les grilles.',
    left: (guesses, boards) => `Encore ${counted(guesses, 'essai')} pour ${counted(boards, 'grille')}.`,
    won: 'Tout est trouvé.',
    lost: 'Plus aucun essai.',
    tooFew: 'Trop peu pour gagner, mais fais au mieux.',
    askWhy: 'Touche une case pour comprendre.',
    keysShow: (board) => `Clavier : grille ${board}. Touche son numéro pour tout voir.`,
    chooseBoard: 'Touche une grille pour y régler le clavier.',
  },

  heard: {
    guess(word, solved, advanced) {
      const where = advanced === 'all' ? 'toutes les grilles restantes' : boardsNamed(advanced)
      const news = [
        solved && `résout la grille ${solved}`,
        advanced.length > 0 && `trouve des lettres sur ${where}`,
      ]
      return `${word} ${news.filter(Boolean).join(', et ') || 'ne trouve aucune nouvelle lettre'}.`
    },
    left: (boards, guesses) => `Il reste ${counted(boards, 'grille')} et ${counted(guesses, 'essai')}.`,
    won: (guesses) => `Tout est trouvé en ${guesses} essais.`,
    lost: (missed) => `Plus aucun essai. Il manquait ${and(missed)}.`,
    chosenBoard: (board, findings) => `Grille ${board} : ${found(findings)}.`,
    key: (clues) =>
      clues
        .map(({ clue, boards }) => `${names.clue[clue].toLowerCase()} sur ${boardsNamed(boards)}`)
        .join(' ; '),
  },

  result: {
    noneSolved: 'Aucune grille résolue',
    someSolved: (solved, boards) =>
      `${sentence(numberWord(solved))} ${solved > 1 ? 'mots' : 'mot'} sur ${numberWord(boards)}`,
    allSolved: (boards, guesses) => `Les ${numberWord(boards)} en ${guesses} essais`,
    byGuess: (guess) => `à l’essai ${guess}`,
    answers: 'Les réponses',
    meanings: 'Leurs définitions',
    askCoach: 'L’avis du coach',
  },

  coach: {
    title: 'Le coach',
    lead: (game, puzzle) => `${game}, ${puzzle}`,
    back: 'Retour aux grilles',
    unfinishedTitle: 'Rien à analyser pour l’instant',
    unfinished: 'Finis d’abord la partie : le coach dévoilerait des mots.',
    failed: (reason) =>
      `Le coach n’a pas pu analyser cette partie. ${reason} Recharge la page pour réessayer.`,
    looking: 'Analyse de tes essais…',
    method:
      'Les nombres sont les réponses probables qui restent sur chaque grille après chaque essai. Un meilleur essai est une estimation : le coach ne voit qu’un coup à l’avance.',
    guesses: 'Tes essais',
    wordsLeft: (words) => `reste ${counted(words, 'mot')}`,
    table: (guess) => `Mots restants après l’essai ${guess}`,
    boardHeading: 'Grille',
    wordsHeading: 'Mots',
    solved: 'résolue',
    solvedEarlier: 'déjà résolue',
    showWords: 'Les mots restants',
    listHeading: (board) => `Grille ${board} :`,
    more: (words) => `et ${number(words)} de plus`,

    waited: (guesses) =>
      `Une grille n’avait plus qu’un mot probable avant ${guessesNamed(guesses)}. Joue un tel mot tout de suite : il coûtera un essai de toute façon.`,
    wouldChange: (guesses, followsWaited) =>
      `Le coach aurait ${followsWaited ? 'aussi ' : ''}changé ${guessesNamed(guesses)}.`,
    noBetterGuess: 'Le coach n’a trouvé aucun essai nettement meilleur.',
    wellPlayed: 'Bien joué.',

    passedOver: (last) => `Avant cet essai, ${lastWord(last)} C’était le mot à jouer.`,
    taken: (last) => `${lastWord(last)} Tu l’as joué.`,
    solvedBoard: (board) => `Il a résolu la grille ${board}.`,
    soundOpener: 'Une bonne ouverture.',
    noBetterWord: 'Aucun mot courant ne semble nettement meilleur.',
    better(word, wordsLeft, percents) {
      const gains = [
        wordsLeft && `laisse environ ${wordsLeft[0]} mots en moyenne, contre ${wordsLeft[1]} pour le tien`,
        percents &&
          `résout une grille dans environ ${percents[0]} % des cas, contre ${percents[1]} % pour le tien`,
      ].filter(Boolean)
      return `${word} semble meilleur${gains.length > 0 ? ` : il ${gains.join(', et ')}` : ''}.`
    },
  },
} satisfies Text['boards']
