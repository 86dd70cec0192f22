import type { Text } from '../text.ts'
import { counted, numberWord } from './grammar.ts'
import { names } from './names.ts'

export const guess = {
  note: {
    absentMeans: '× : lettre absente du mot, ou épuisée.',
    rule: (rule) => `Mode ${names.rule[rule]}.`,
    task: 'Trouve le mot en six essais.',
    askWhy: 'Touche une case pour comprendre.',
    unlisted: 'Ce mot secret n’est pas dans la liste. C’est peut-être un nom propre, ou de l’argot.',
  },

  heard: {
    left: (guesses) => `Il reste ${counted(guesses, 'essai')}.`,
    won: (guesses) => `Trouvé en ${counted(guesses, 'essai')}.`,
    lost: (answer) => `Plus aucun essai. Le mot était ${answer}.`,
  },

  result: {
    won: (guesses, hadHelp) =>
      `Trouvé ${guesses === 1 ? 'du premier coup' : `en ${numberWord(guesses)}`}${hadHelp ? ', avec de l’aide' : ''}`,
    lost: (answer) => `C’était ${answer}`,
    askCoach: 'L’avis du coach',
  },

  myGuesses: {
    title: 'Devine mes essais',
    about:
      'Un ami voit tes indices et la réponse, et cherche des mots qui conviennent. Tes vrais essais sont dévoilés à la fin.',
    hidden: 'Tant que ce défi du jour est ouvert, il reste caché à ceux qui ne l’ont pas fini.',
  },
} satisfies Text['guess']
