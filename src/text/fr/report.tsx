import type { Text } from '../text.ts'
import { names } from './names.ts'

export const report = {
  contact: 'Contact',
  clueTitle: 'Signaler un indice',
  wordTitle: (word) => `Signaler ${word}`,
  surprises: (helpHref) => (
    <>
      La plupart des surprises viennent des <a href={helpHref}>lettres répétées</a>. Si ça te semble toujours
      faux, dis-le-nous.
    </>
  ),
  listed: 'Il est dans la liste. Qu’est-ce qui ne va pas ?',
  complaints: { 'unwanted-word': 'Il est de trop', 'wrong-meaning': 'Sa définition' },
  unlisted:
    'Il n’est pas dans la liste, où manquent des mots rares ou régionaux. Tu l’as peut-être très bien écrit.',
  about: 'C’est à quel sujet ?',
  topics: { word: 'Un mot', clue: 'Un indice', other: 'Autre' },
  word: 'Mot',
  guess: 'Essai',
  answer: 'Réponse',
  needsWord: 'Tape le mot, et le signalement s’affichera ici.',
  needsPair: 'Tape deux mots de même longueur, et le signalement s’affichera ici.',
  message: 'Ton message',
  remark: 'Remarque (facultative)',
  preview: 'Tout ce que contient le signalement',

  send: {
    noAddress:
      'Ici, Fivefold n’a pas d’adresse de contact. Partage ou copie le signalement, et envoie-le à la personne qui t’a donné le jeu.',
    toPage: (host) =>
      `Les signalements se font sur une page de ${host}. Colles-y le tien. Il te faudra une connexion.`,
    openPage: 'Copier et ouvrir la page',
    toEmail: (address) => `Il partira à ${address}, depuis ta propre messagerie.`,
    tooLong: 'Il est long : il faudra le coller.',
    write: 'Écrire l’e-mail',
    copyAndWrite: 'Copier et écrire l’e-mail',
    copy: 'Copier',
    copied: 'Copié. Colle-le dans ton message.',
    notCopied:
      'Ce navigateur ne laisse pas Fivefold copier. Sélectionne le signalement ci-dessus et copie-le.',
  },

  subjects: {
    'missing-word': 'Fivefold : un mot manquant',
    'unwanted-word': 'Fivefold : un mot de trop',
    'wrong-meaning': 'Fivefold : une définition fausse',
    scoring: 'Fivefold : un indice faux',
    pair: 'Fivefold : un indice faux',
    contact: 'Fivefold : un message',
  },

  lines: {
    version: (version) => `Version : ${version}`,
    word: (word) => `Mot : ${word}`,
    language: (language) => `Langue : ${language}`,
    isListed: (isListed) => `Dans la liste : ${isListed ? 'oui' : 'non'}`,
    answer: (word) => `Réponse : ${word}`,
    guess: (wordAndClues) => `Essai : ${wordAndClues}`,
    puzzle: (variant, mode, dated) =>
      `Défi : ${names.variant(variant)}, ${names.mode[mode]}${dated ? ` ${dated.number} (${dated.date})` : ''}`,
    rule: (rule) => `Mode : ${names.rule[rule]}`,
    board: (board) => `Grille ${board}`,
    row: (row, word, clues) => `Ligne ${row} : ${word ?? '(vide)'} ${clues}`,
    inQuestion: (row, board, refused) =>
      `En cause : ${board ? `grille ${board}, ` : ''}ligne ${row}${refused ? `, qui a refusé ${refused}` : ''}`,
    link: (link) => `Lien : ${link}`,
  },
} satisfies Text['report']
