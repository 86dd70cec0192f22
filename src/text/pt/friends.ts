import type { Text } from '../text.ts'
import { adding } from './friends-adding.ts'
import { editing } from './friends-editing.ts'
import { puzzle, score, spokenScore, tableName } from './friends-games.ts'
import { champions, options, profile, recap, sharing, table, todayLine } from './friends-table.ts'
import { counted, number } from './grammar.ts'

export const friends = {
  adding,
  editing,
  tableName,
  puzzle,
  score,
  table,
  recap,
  todayLine,
  champions,
  profile,
  sharing,
  options,

  title: 'Amigos',
  numberedGroup: (place) => `Amigos ${place}`,
  lead: 'Cole a conversa do grupo, com os resultados do Termo e tudo, e veja a classificação.',
  you: 'Você',
  noName: 'Sem nome',
  addChat: 'Nova conversa',
  group: 'Grupo',
  games: 'Jogos',
  undo: 'Desfazer',
  undone: 'Desfeito.',
  notRead: 'Não dá para ler seus grupos agora. Nenhum se perdeu, e o Fivefold continua tentando.',
  unread: (groups) =>
    `Esta versão não lê ${counted(groups, 'grupo, que fica guardado', 'grupos, que ficam guardados')} sem aparecer.`,
  noSuchTable: { title: 'Nada por aqui', detail: (name) => `Não há tabela chamada “${name}” em Amigos.` },
  lastAdd: (results, date) => `Última adição: ${counted(results, 'resultado')}, em ${date}.`,
  undid: (results) => `${counted(results, 'resultado retirado', 'resultados retirados')}.`,

  intro: {
    title: 'Ninguém precisa mudar',
    lead: 'Cada um continua jogando o que joga e postando onde posta. Não tem cadastro.',
    ways: [
      {
        app: 'WhatsApp no Android',
        how: 'Use Exportar conversa, sem mídia, e envie ao Fivefold instalado. Ou salve e escolha o arquivo aqui.',
      },
      {
        app: 'WhatsApp no iPhone',
        how: 'Use Exportar conversa, sem mídia, e Salvar em Arquivos. Escolha o arquivo aqui.',
      },
      { app: 'Telegram', how: 'No computador, exporte a conversa como JSON.' },
      { app: 'Discord, Slack e outros', how: 'Selecione as mensagens, copie e cole.' },
      { app: 'Planilha de pontos', how: 'Copie e cole as células, ou escolha o arquivo CSV.' },
    ],
    privacy: 'Só nomes, placares e grades são guardados, neste aparelho. As mensagens, não.',
    more: 'Mais sobre Amigos',
  },

  day: {
    today: 'Hoje',
    yesterday: 'Ontem',
    earlier: 'Desafio anterior',
    later: 'Desafio seguinte',
    tapAGrid: 'Toque em uma grade e descubra os palpites',
    spoken: (game, result, isBest, isPlayable) =>
      `, ${spokenScore(game, result)}${isBest ? ', melhor do dia' : ''}${isPlayable ? '. Jogar esta grade' : ''}`,
  },

  clash: {
    title: 'Qual vale?',
    more: (count) => `Mais ${number(count)} para decidir`,
    question: (name, game, puzzleNumber, results) =>
      `${name} tem ${number(results)} resultados em ${puzzle(game, puzzleNumber)}.`,
    countsNow: 'vale por enquanto',
    count: 'Contar',
    countLabel: (game, result) => `Contar ${score(game, result)}`,
    counted: (name, game, result) => `Para ${name}, vale ${score(game, result)}.`,
    give: 'Repassar',
    giveLabel: (game, result) => `Repassar ${score(game, result)}`,
    giveToNew: 'Repassar a essa pessoa',
    given: (name, game, result) => `Você repassou ${score(game, result)} para ${name}.`,
  },

  who: {
    title: 'Quem é quem',
    whichIsYou: 'Quem é você?',
    why: 'Seus Diários do Fivefold vão contar para esse nome.',
    nameFor: (sender) => `Nome de ${sender}`,
    skip: 'Pular',
    done: 'Pronto',
  },

  theirGrid: {
    title: 'Descubra os palpites',
    typeAnswer: (game, puzzleNumber) =>
      `${puzzle(game, puzzleNumber)}. O Fivefold não sabe a resposta, então digite aqui.`,
    answer: 'Resposta',
    play: 'Jogar',
    wrongAnswer: (answer) => `Não há palavras que deem esta grade para ${answer}. A resposta é essa mesmo?`,
    noPuzzle: 'Não há palavras que deem esta grade para a resposta do dia, então ela não vira desafio.',
    failed: 'Não deu para criar o desafio. Tente de novo.',
  },
} satisfies Text['friends']
