import type { Text } from '../text.ts'
import { counted } from './grammar.ts'

export const open = {
  paste: 'Colar',
  title: 'Colar',
  lead: 'Resultados, conversa, link, print ou código de backup: cada coisa vai para o seu lugar.',
  field: 'Resultados, link ou código',
  open: 'Abrir',
  pasteAndOpen: 'Colar e abrir',
  pasteRefused: 'O navegador não deixou o Fivefold ler o que você copiou. Cole no campo.',
  nothingToPaste: 'Não há nada para colar. Copie antes as mensagens, o link ou a imagem.',
  nothingKnown: 'Isso não é um link nem um código do Fivefold e não traz resultado.',
  shareLost: 'O que você compartilhou não chegou. Tente de novo, ou cole aqui.',

  chooseBelow: 'Escolha abaixo o que fazer.',
  oneLinkFails: ({ kind }) =>
    kind === 'newer-code'
      ? 'Um dos links é de um Fivefold mais novo. Conecte-se e atualize o app para abrir.'
      : 'Um dos links chegou cortado ou alterado e ficou de fora.',
  forTable: 'Para a tabela',
  results: (count) => counted(count, 'resultado'),
  addToFriends: 'Adicionar a Amigos',
  toReview: 'Para analisar',
  askCoach: 'Ver análise',
  toPlay: 'Para jogar',
  lastLinks: (shown, all) => `os últimos ${shown} de ${all}`,
  toReverse: 'Para o Reverso',

  link: {
    archive: (game) => `${game}: Arquivo`,
    date: (game, puzzle) => `${game}: Diário ${puzzle}`,
    custom: (game, place) => `${game}: desafio avulso${place ? ` ${place}` : ''}`,
    practice: (game) => `${game}: Treino`,
    today: (game) => `${game}: hoje`,
  },
} satisfies Text['open']
