import type { Text } from '../text.ts'
import { dates } from './dates.ts'
import { caps, counted } from './grammar.ts'

export const screenshot = {
  field: 'Print da tela',
  about: 'Ele é lido neste aparelho e nunca é guardado nem enviado. Ou digite as palavras:',
  reading: 'Lendo seu print…',
  tooManyBytes: (limit) => `Essa imagem passa do limite de ${limit} MB. Recorte, ou digite seus palpites.`,
  tooManyPixels: (limit) =>
    `Essa imagem passa do limite de ${limit} megapixels. Recorte, ou digite seus palpites.`,
  undecodable: 'O navegador não abre esse arquivo como imagem. Tente PNG ou JPEG, ou digite seus palpites.',
  failed: 'Não deu para ler a imagem agora. Tente de novo, ou digite seus palpites.',
  refusals: {
    'no-board': 'Nenhum quadro com letras foi achado na imagem. Tente outra, ou digite seus palpites.',
    'covered-board': 'Há algo na frente do quadro. Feche e tire outro print, ou digite seus palpites.',
    'several-boards': 'Essa imagem tem mais de um quadro. Recorte só um, ou digite seus palpites.',
    'too-many-rows': 'Esse quadro tem mais de seis linhas, e o treinador analisa jogos de até seis.',
  },

  title: 'Este é o seu jogo?',
  board: 'O quadro como foi lido',
  tapToCorrect: 'Toque em uma casa para corrigir.',
  doubtfulRow: (row, hasChoices) =>
    hasChoices ? `Qual é a palavra da linha ${row}?` : `Foi difícil ler a linha ${row}.`,
  otherWord: 'Outra',
  correctRow: 'Corrigir',
  doubts: {
    'rows-above': 'Pode haver linhas escondidas acima destas. Se faltar alguma, digite o jogo.',
    'rows-below': 'Pode haver linhas escondidas abaixo destas. Se faltar alguma, digite o jogo.',
    colours: 'Foi difícil distinguir as cores. Confira as pistas.',
    'clues-clash': 'Nenhuma palavra da nossa lista bate com todas estas pistas. Confira cada linha.',
    'unknown-words': 'A maioria destas palavras não está na nossa lista. Confira as letras e o idioma.',
  },
  lost: 'Estes seis palpites não acharam a palavra. Qual era?',
  unfinished: 'Este jogo não acabou. O buscador mostra o que ainda serve.',
  toSolver: 'Abrir no buscador',
  misfit: (row, answer) =>
    `As pistas da linha ${row} não batem com a resposta ${caps(answer)}. Toque em uma casa marcada para corrigir.`,
  typeInstead: 'Prefiro digitar',
  language: 'Idioma das palavras',

  row: {
    title: (row) => `Linha ${row}`,
    word: 'Palavra',
    clues: 'Pistas',
    tapForClue: 'Toque em uma casa para mudar a pista.',
    done: 'Pronto',
  },
} satisfies Text['coach']['screenshot']

export const sharedGrid = {
  board: 'A grade que você colou',
  ask: 'Um resultado compartilhado não tem palavras. Digite a resposta e seus palpites: cada um é conferido com sua linha.',
  opener: (word) => `Começar com ${caps(word)}`,
  remove: 'Remover grade',
  misfit: (word, row, answer) => `${caps(word)} não dá as pistas da linha ${row} para ${caps(answer)}.`,
  wrongCount: (rows, guesses) =>
    `A grade tem ${counted(rows, 'linha')}, e você digitou ${counted(guesses, 'palavra')}.`,
  faults: {
    'no-grid': 'Esse resultado não tem a grade de um jogo inteiro. Digite seus palpites.',
    several: 'Há mais de um resultado aí. Cole só o seu, ou digite seus palpites.',
  },
} satisfies Text['coach']['sharedGrid']

export const wordleDay = {
  today: 'Wordle de hoje',
  clear: 'Sem dia',
  anotherDay: 'Outro dia',
  date: 'Data',
  outOfRange: (first) => `Escolha um dia entre ${dates.long(first)} e hoje.`,
  unchosen: 'Era o Wordle? Escolha o dia para valer nos seus grupos.',
  chosen: (puzzle, day) => `${puzzle}, de ${dates.long(day)}. Vale nos seus grupos.`,
  conflict: {
    title: (day) => `Era o Wordle de ${dates.withWeekday(day).toLowerCase()}?`,
    keptGame: (answer) =>
      `Você guardou outro jogo nesse dia, com a resposta ${caps(answer)}. Este ficaria com o dia dele.`,
    groupAnswer: (group, answer) => `Em ${group}, a resposta desse dia é ${caps(answer)}.`,
    groupResult: (group) => `Em ${group}, você já tem outro resultado nesse dia.`,
    thisDay: 'Sim, desse dia',
    noDay: 'Guardar sem dia',
  },
} satisfies Text['coach']['wordleDay']
