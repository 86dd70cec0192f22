import type { Text } from '../text.ts'
import { review } from './coach-review.tsx'
import { screenshot, sharedGrid, wordleDay } from './coach-screenshot.ts'
import { trends } from './coach-trends.tsx'
import { caps, counted, number, numberWord } from './grammar.ts'
import { names } from './names.ts'

export const coach = {
  review,
  trends,
  screenshot,
  sharedGrid,
  wordleDay,

  home: {
    title: 'Coach',
    stuck: 'Tu sèches ?',
    guessSolver: 'Solveur Devine',
    reverseSolver: 'Solveur À l’envers',
    unreadable:
      'Ton historique est illisible pour l’instant : seules les parties de cette visite sont affichées.',
    empty: 'Pas encore de partie à étudier',
    welcome: (rounds) =>
      `Finis une partie de Devine, ou fais analyser une partie jouée ailleurs. Après ${rounds} parties, le coach repère l’habitude qui te coûte le plus, et t’aide à la corriger. Tout reste sur cet appareil.`,
    play: 'Jouer au défi du jour',
    help: 'Comment il juge',
  },

  form: {
    title: 'Tu as joué ailleurs ?',
    another: 'Une autre partie ?',
    guesses: 'Essais',
    guessesHint: 'Le mot gagnant en dernier',
    answer: 'Réponse',
    answerHint: 'Si tu as perdu',
    rule: 'Mode',
    submit: 'Analyser',
    empty: 'Tape tes essais, avec le mot gagnant en dernier.',
    tooLong: 'C’est trop long pour une partie. Ne tape que les mots.',
    wrongLength: (word, length, shortest, longest) =>
      `${caps(word)} a ${counted(length, 'lettre')}. Tape des mots de ${shortest < longest ? `${shortest} à ` : ''}${longest} lettres, séparés par des espaces.`,
    mixedLengths: (first, odd) =>
      `${caps(first)} a ${counted(first.length, 'lettre')}, mais ${caps(odd)} en a ${odd.length}.`,
    severalAnswers: 'La réponse est un seul mot.',
    tooMany: (guesses, hasAnswer) =>
      `Ça fait ${guesses} essais, et une partie en a six au plus.${hasAnswer ? '' : ' Si tu as perdu, mets le mot dans Réponse.'}`,
    needsAnswer: 'Tape la réponse : ces six essais ne l’ont pas trouvée.',
    wonEarlier: (answer, row) =>
      `${caps(answer)} a gagné à la ligne ${row}, mais d’autres essais le suivent.`,
    tooFew: (guesses, answer) =>
      `Une partie perdue a six essais, et celle-ci en a ${numberWord(guesses)}. Si tu as trouvé ${caps(answer)}, ajoute-le comme dernier essai.`,
  },

  elsewhere: {
    badLink: { title: 'Rien à analyser', detail: 'Ce lien ne contient pas de partie terminée.' },
    won: (answer, guesses) => `${caps(answer)} en ${numberWord(guesses)}`,
    lost: (answer) => `${caps(answer)}, pas trouvé`,
    edit: 'Modifier',
    breaksRule: (row, rule) => `La ligne ${row} ne respecte pas le mode ${names.rule[rule]}.`,
    judgedInstead: (rule) => `La partie est donc jugée en mode ${names.rule[rule]}.`,
    keep: 'Garder la partie',
    kept: 'Gardée',
    remove: 'Supprimer la partie',
    ifKept: 'Une partie gardée compte dans tes tendances et tes sauvegardes, mais dans aucune série.',
    isKept: 'Gardée. Elle compte dans tes tendances et tes sauvegardes, mais dans aucune série.',
    undo: 'Annuler',
  },

  drill: {
    start: 'Rejouer ce coup',
    badLink: { title: 'Rien à jouer', detail: 'Ce lien ne contient pas de position de jeu.' },
    name: (rule) => `Exercice · ${names.rule[rule]}`,
    result: 'Résultat',
    comparing: 'Comparaison…',
    failed: 'Le coach n’a pas pu comparer',
    verdicts: {
      'same-guess': 'Le même essai',
      'same-habit': 'Même habitude',
      better: 'C’est mieux',
      'as-good': 'Aussi bien',
      worse: 'Pas mieux',
    },
    sameGuess: (word) => `Tu avais déjà joué ${caps(word)}.`,
    skills: (word, skill, oldWord, oldSkill) =>
      `${caps(word)} vaut ${skill}, contre ${oldSkill} pour ${caps(oldWord)}.`,
    losses: (word, guesses, oldWord, oldGuesses) =>
      `${caps(word)} coûte ${number(guesses, 2)} ${guesses < 2 ? 'essai' : 'essais'}, contre ${number(oldGuesses, 2)} pour ${caps(oldWord)}.`,
    before: 'Avant',
    now: 'Cette fois',
    won: (guesses, hadHelp) => `Trouvé en ${numberWord(guesses)}${hadHelp ? ', avec de l’aide' : ''}.`,
    lost: (answer) => `C’était ${caps(answer)}.`,
    notCounted: 'Hors stats.',
    done: 'Terminé',
  },

  practice: {
    wordsLeft: 'Mots restants',
    left: (count) => counted(count, 'mot restant'),
    aboutWordsLeft:
      'Les réponses probables qui respectent tes indices, les plus courantes d’abord. Des mots plus rares peuvent aussi convenir.',
    hint: 'Joker',
    try: (word) => `Essaie ${caps(word)}`,
    why: (word) => `Pourquoi ${caps(word)} ?`,
    thinking: 'Réflexion…',
    unavailable: 'Indisponible',
  },
} satisfies Text['coach']
