import type { Text } from '../text.ts'
import { names } from './names.ts'

export const report = {
  contact: 'Contato',
  clueTitle: 'Avisar sobre uma pista',
  wordTitle: (word) => `Avisar sobre ${word}`,
  surprises: (helpHref) => (
    <>
      Quase toda surpresa vem de <a href={helpHref}>letras repetidas</a>. Se ainda parecer errado, conte para
      a gente.
    </>
  ),
  listed: 'Ela está na lista. Qual é o problema?',
  complaints: { 'unwanted-word': 'Não devia estar', 'wrong-meaning': 'O significado' },
  unlisted:
    'Ela não está na lista, em que faltam algumas palavras regionais e raras. É bem possível que ela exista.',
  about: 'Qual é o assunto?',
  topics: { word: 'Palavra', clue: 'Pista', other: 'Outro' },
  word: 'Palavra',
  guess: 'Palpite',
  answer: 'Resposta',
  needsWord: 'Digite a palavra, e o aviso aparece aqui.',
  needsPair: 'Digite duas palavras do mesmo tamanho, e o aviso aparece aqui.',
  message: 'Sua mensagem',
  remark: 'Comentário (opcional)',
  preview: 'Tudo o que vai no aviso',

  send: {
    noAddress:
      'Esta cópia do Fivefold não tem endereço de contato. Compartilhe ou copie o aviso e mande para quem lhe passou o jogo.',
    toPage: (host) => `Os avisos vão para uma página em ${host}. Cole o seu lá. É preciso ter internet.`,
    openPage: 'Copiar e abrir a página',
    toEmail: (address) => `Vai para ${address}, pelo seu app de e-mail.`,
    tooLong: 'É longo, então cole no e-mail.',
    write: 'Escrever o e-mail',
    copyAndWrite: 'Copiar e escrever o e-mail',
    copy: 'Copiar',
    copied: 'Copiado. Cole na sua mensagem.',
    notCopied: 'O navegador não deixa o Fivefold copiar. Selecione o aviso acima e copie.',
  },

  subjects: {
    'missing-word': 'Fivefold: falta uma palavra',
    'unwanted-word': 'Fivefold: palavra que não devia estar',
    'wrong-meaning': 'Fivefold: significado errado',
    scoring: 'Fivefold: erro nas pistas',
    pair: 'Fivefold: erro nas pistas',
    contact: 'Fivefold: mensagem',
  },

  lines: {
    version: (version) => `Versão: ${version}`,
    word: (word) => `Palavra: ${word}`,
    language: (language) => `Idioma: ${language}`,
    isListed: (isListed) => `Está na lista: ${isListed ? 'sim' : 'não'}`,
    answer: (word) => `Resposta: ${word}`,
    guess: (wordAndClues) => `Palpite: ${wordAndClues}`,
    puzzle: (variant, mode, dated) =>
      `Desafio: ${names.variant(variant)}, ${names.mode[mode]}${dated ? ` ${dated.number} (${dated.date})` : ''}`,
    rule: (rule) => `Regra: ${names.rule[rule]}`,
    board: (board) => `Quadro ${board}`,
    row: (row, word, clues) => `Linha ${row}: ${word ?? '(vazia)'} ${clues}`,
    inQuestion: (row, board, refused) =>
      `Em dúvida: ${board ? `quadro ${board}, ` : ''}linha ${row}${refused ? `, que recusou ${refused}` : ''}`,
    link: (link) => `Link: ${link}`,
  },
} satisfies Text['report']
