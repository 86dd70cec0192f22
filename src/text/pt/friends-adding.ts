import type { Reason } from '../../core/chat/league-results.ts'
import type { Text } from '../text.ts'
import { puzzle, score } from './friends-games.ts'
import { counted, number, numberWord } from './grammar.ts'

function reason(why: Reason): string {
  switch (why.kind) {
    case 'quoted':
      return 'Citado de outra pessoa'
    case 'talk':
      return 'Placar em um comentário, sem grade'
    case 'archive':
      return 'Do Arquivo, não jogado no dia'
    case 'helped':
      return 'Jogado com ajuda'
    case 'not-daily':
      return 'Treino ou Avulso, não um Diário'
    case 'no-number':
      return 'Sem o número do desafio, não tem dia'
    case 'no-score':
      return 'Sem placar e sem grade completa'
    case 'no-grid':
      return 'Quadradinhos que não formam uma grade'
    case 'unfit-grid':
      return 'A grade não bate com o placar, que foi mantido'
    case 'other-game':
      return `${why.name}, que não tem tabela aqui`
    case 'several-boards':
      return `Outro jogo, de ${numberWord(why.boards)} quadros`
    case 'unread-cell':
      return `“${why.cell}”, na linha ${why.row}, que não deu para ler`
  }
}

export const adding = {
  chat: 'Conversa',
  chatHint: 'Cole as mensagens aqui, com papo e tudo.',
  longChat: (characters) => `Conversa longa colada: ${number(characters)} caracteres.`,
  chatFile: 'Arquivo da conversa',
  fileHint: 'Exportação ou planilha: texto, zip, JSON ou CSV',
  reading: 'Lendo…',
  readSoFar: 'Lido até agora',
  cancelReading: 'Parar de ler',
  addResults: 'Adicionar resultados',
  makePuzzle: 'Transformar em Reverso',

  foundNone: 'Nenhum resultado para adicionar.',
  foundNoneYet: 'Estes resultados dependem de uma resposta sua.',
  found: (results) => `${counted(results, 'resultado encontrado', 'resultados encontrados')}.`,
  foundFrom: (results, players) => `${counted(results, 'resultado')} de ${counted(players, 'pessoa')}.`,
  alreadyHere: (results) => `${counted(results, 'já está', 'já estão')} aqui.`,
  loneResult: (game, puzzleNumber, result) => `Nº ${puzzleNumber}: ${score(game, result)}`,
  results: (count) => counted(count, 'resultado'),
  andMore: (count) => `e mais ${number(count)}`,
  passedOver: 'Ignorados',
  passedOverBefore: 'Jogos ignorados antes',
  reason,
  doubtful: (name) => `Contar “${name}” mesmo assim`,
  doubtfulDetail: (results, game) =>
    `${counted(results, 'resultado ignorado', 'resultados ignorados')}, pois o jogo pode não ser ${game}.`,
  fromRemoved: (name, results) =>
    `Você removeu ${name} deste grupo, então ${counted(results, 'resultado não aparece', 'resultados não aparecem')}.`,
  stayRemoved: (results) =>
    results === 1
      ? '1 foi removido antes e continua assim.'
      : `${number(results)} foram removidos antes e continuam assim.`,

  whose: (game, puzzleNumber, result) => `De quem é ${puzzle(game, puzzleNumber)}, ${score(game, result)}?`,
  whoseAll: (results) => `De quem são estes ${number(results)} resultados sem nome?`,
  name: 'Nome',
  newName: 'Ou um nome novo',
  whichGame: 'De que jogo é esta planilha?',
  whichDate: (written) => `Que data é ${written}?`,
  whenCopied: 'Quando estas mensagens foram copiadas?',
  otherDay: 'Ou em outro dia',

  addTo: 'Adicionar a',
  aNewGroup: 'Um grupo novo',
  strangers: (group) => `Ninguém desta conversa está em ${group}, então pode ser um grupo novo.`,

  sayWhose: 'Diga primeiro de quem é.',
  answerFirst: 'Responda primeiro à pergunta sobre as datas.',
  nothingToAdd: 'Não há resultado para adicionar.',
  pasteFirst: 'Primeiro, cole uma conversa ou escolha o arquivo.',

  saving: 'Salvando…',
  notSafe: 'Estes resultados ainda não foram salvos. O Fivefold continua tentando.',
  added: (results) => `${counted(results, 'resultado adicionado', 'resultados adicionados')}.`,
  nothingNew: 'Nada de novo.',
  wereHere: (results) => `${counted(results, 'já estava', 'já estavam')} aqui.`,
  leftOutNameless: (results) => `${counted(results, 'ficou', 'ficaram')} de fora por falta de nome.`,
  leftOutUndated: 'Os de data desconhecida ficaram de fora.',

  refusals: {
    pasteTooLarge: (megabytes) =>
      `Isso passa do limite de ${megabytes} MB para colar. Exporte a conversa e escolha o arquivo.`,
    fileTooLarge: (megabytes) =>
      `Isso passa do limite de ${megabytes} MB de texto. Adicione a conversa em partes.`,
    severalChats: (chats) =>
      `Essa exportação tem ${counted(chats, 'conversa')}. No Telegram, abra a que você quer e exporte só ela.`,
    unreadExport: (format) =>
      `É uma exportação em ${format} de um tipo que o Fivefold não lê. Copie e cole as mensagens, ou exporte a conversa como texto.`,
    noYear: (cell) => `A data “${cell}” está sem ano. Mostre o ano nas datas da planilha e tente de novo.`,
    picture: 'Isso é uma imagem, e aqui o Fivefold só lê texto. Copie as mensagens ou exporte a conversa.',
    'web-page': 'Isso é uma página da web. Exporte a conversa de novo, como JSON ou texto.',
    workbook:
      'Isso é um arquivo de planilha, como .xlsx. Abra, use Salvar como ou Baixar e escolha CSV UTF-8. Ou copie as células e cole aqui.',
    'damaged-zip': 'Esse zip está cortado, com defeito ou com senha. Exporte a conversa de novo.',
    'no-chat-in-zip': 'Esse zip não tem conversa: nenhum arquivo .txt, .json ou .csv.',
    'several-files': 'Esse zip tem vários textos. Descompacte e escolha a conversa.',
    'slack-zip':
      'Isso é a exportação de um workspace inteiro do Slack. Descompacte e escolha o arquivo de um dia na pasta do canal. Ou copie as mensagens e cole aqui.',
    'damaged-export': 'Essa exportação está cortada ou com defeito. Exporte a conversa de novo.',
    'too-nested': 'Esse JSON tem muito mais níveis que qualquer conversa exportada, e não foi lido.',
    'line-too-long': 'Há uma linha muito maior que qualquer mensagem, então isso não é uma conversa.',
    'too-many-lines': 'São mais linhas do que o Fivefold lê de uma vez. Adicione a conversa em partes.',
    'not-utf8':
      'Esse arquivo não está em UTF-8, e os nomes sairiam errados. Salve de novo como CSV UTF-8, ou cole o texto.',
    'sheet-without-names':
      'Essa planilha não diz de quem são os placares. Inclua a linha ou coluna dos nomes.',
    'not-read': 'Não deu para ler. Tente de novo.',
  },
} satisfies Text['friends']['adding']
