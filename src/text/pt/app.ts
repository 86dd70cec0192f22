import type { Text } from '../text.ts'
import { dates } from './dates.ts'
import { names } from './names.ts'

export const app = {
  title: (page) => `${page} · Fivefold`,
  loading: 'Carregando…',
  notNow: 'Agora não',

  header: {
    name: 'Fivefold',
    places: 'Seções',
    pages: {
      today: 'Hoje',
      friends: 'Amigos',
      coach: 'Análise',
      stats: 'Placar',
      help: 'Ajuda',
      settings: 'Ajustes',
    },
    dated: (mode, number) => `${names.mode[mode]} ${number}`,
    rule: (rule) => `Regra ${names.rule[rule]}`,
    update: ['Atualizar', ': nova versão'],
    readyOffline: 'Roda offline',
  },

  problems: {
    playToday: 'Jogar o desafio de hoje',
    crashTitle: 'Algo deu errado',
    crash: (error) => `O Fivefold teve uma falha. O que você jogou está guardado. (${error})`,
    noPage: (typed) => `O Fivefold não tem a página “${typed}”.`,
    noDate: (typed) => `“${typed}” não é uma data do calendário. O formato é 2026-03-14.`,
    badLinkTitle: 'Este link não abre',
    unreadTitle: 'Não carregou',
    unread: 'Não dá para ler essa partida agora.',
    noRoundTitle: 'Partida não encontrada',
    noRound: 'Este aparelho não tem registro dessa partida.',
    clockTitle: 'Confira o relógio',
    clock: (today, first) =>
      `Para este aparelho, hoje é ${dates.long(today)}. O primeiro desafio foi em ${dates.long(first)}. O Treino continua funcionando.`,
    tooEarlyTitle: 'Antes do começo',
    tooEarly: (day, first) => `Não há desafio em ${dates.long(day)}. O primeiro foi em ${dates.long(first)}.`,
    notOutTitle: 'Ainda não saiu',
    notOut: (day) => `O desafio de ${dates.long(day)} abre à 0h UTC dessa data.`,
  },
} satisfies Text['app']
