import type { Text } from '../text.ts'
import { names } from './names.ts'

export const report = {
  contact: 'Contacto',
  clueTitle: 'Avisar de una pista',
  wordTitle: (word) => `Avisar de ${word}`,
  surprises: (helpHref) => (
    <>
      Casi todas las sorpresas vienen de las <a href={helpHref}>letras repetidas</a>. Si aun así te parece un
      error, cuéntanoslo.
    </>
  ),
  listed: 'Está en la lista de palabras. ¿Qué falla?',
  complaints: { 'unwanted-word': 'No debería estar', 'wrong-meaning': 'Su significado' },
  unlisted:
    'No está en la lista, a la que le faltan algunas palabras regionales o raras. Puede que la hayas escrito bien.',
  about: '¿Sobre qué es?',
  topics: { word: 'Palabra', clue: 'Pista', other: 'Otro' },
  word: 'Palabra',
  guess: 'Intento',
  answer: 'Respuesta',
  needsWord: 'Escribe la palabra y el aviso aparecerá aquí.',
  needsPair: 'Escribe dos palabras igual de largas y el aviso aparecerá aquí.',
  message: 'Tu mensaje',
  remark: 'Comentario (opcional)',
  preview: 'Todo lo que lleva el aviso',

  send: {
    noAddress:
      'Esta copia de Fivefold no tiene dirección de contacto. Comparte o copia el aviso, y envíaselo a quien te pasó el juego.',
    toPage: (host) => `Los avisos van a una página de ${host}. Pega allí el tuyo. Necesitarás conexión.`,
    openPage: 'Copiar y abrir la página',
    toEmail: (address) => `Va a ${address}, desde tu propia app de correo.`,
    tooLong: 'Es largo, así que pégalo.',
    write: 'Escribir el correo',
    copyAndWrite: 'Copiar y escribir el correo',
    copy: 'Copiar',
    copied: 'Copiado. Pégalo en tu mensaje.',
    notCopied: 'Este navegador no deja que Fivefold copie. Selecciona el aviso de arriba y cópialo.',
  },

  subjects: {
    'missing-word': 'Fivefold: falta una palabra',
    'unwanted-word': 'Fivefold: sobra una palabra',
    'wrong-meaning': 'Fivefold: un significado erróneo',
    scoring: 'Fivefold: un error en las pistas',
    pair: 'Fivefold: un error en las pistas',
    contact: 'Fivefold: un mensaje',
  },

  lines: {
    version: (version) => `Versión: ${version}`,
    word: (word) => `Palabra: ${word}`,
    language: (language) => `Idioma: ${language}`,
    isListed: (isListed): string => `En la lista: ${isListed ? 'sí' : 'no'}`,
    answer: (word) => `Respuesta: ${word}`,
    guess: (wordAndClues) => `Intento: ${wordAndClues}`,
    puzzle: (variant, mode, dated) =>
      `Reto: ${names.variant(variant)}, ${names.mode[mode]}${dated ? ` ${dated.number} (${dated.date})` : ''}`,
    rule: (rule) => `Modo: ${names.rule[rule]}`,
    board: (board) => `Tablero ${board}`,
    row: (row, word, clues) => `Fila ${row}: ${word ?? '(vacía)'} ${clues}`,
    inQuestion: (row, board, refused) =>
      `En duda: ${board ? `tablero ${board}, ` : ''}fila ${row}${refused ? `, que rechazó ${refused}` : ''}`,
    link: (link) => `Enlace: ${link}`,
  },
} satisfies Text['report']
