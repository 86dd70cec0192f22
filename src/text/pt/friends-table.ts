import { startOf } from '../../core/days.ts'
import type { Period } from '../../core/league/table.ts'
import type { Text } from '../text.ts'
import { dates } from './dates.ts'
import { score, spokenScore, tableName, unitOf } from './friends-games.ts'
import { and, counted, feminineNumber, number, numberWord } from './grammar.ts'

const format = (options: Intl.DateTimeFormatOptions) =>
  new Intl.DateTimeFormat('pt-BR', { ...options, timeZone: 'UTC' })

const periods: Record<Period, string> = { week: 'Semana', month: 'Mês', all: 'Geral' }

/** More names than this are counted, not listed. */
const MOST_NAMES = 3
const players = (names: readonly string[]) =>
  names.length > MOST_NAMES ? counted(names.length, 'pessoa') : and(names)

export const table = {
  period: 'Período',
  periods,
  spanName({ period, first, after }, today) {
    if (period === 'all') return periods.all
    if (period === 'month') return dates.monthAndYear(first)
    const isOneMonth = dates.monthAndYear(first) === dates.monthAndYear(after - 1)
    const isOld = today - first > 300
    return format({
      day: 'numeric',
      month: isOneMonth && !isOld ? 'long' : 'short',
      ...(isOld && { year: 'numeric' }),
    }).formatRange(startOf(first), startOf(after - 1))
  },
  subtitle: (game) => `${tableName(game)} · média de ${unitOf(game)}s`,
  earlier: (period) => (period === 'week' ? 'Semana anterior' : 'Mês anterior'),
  later: (period) => (period === 'week' ? 'Semana seguinte' : 'Mês seguinte'),
  dayInitial: (day) => format({ weekday: 'narrow' }).format(startOf(day)),
  columns: { played: 'Jogou', daysWon: 'Venceu', mean: 'Média' },
  empty: 'Ainda não há resultados neste jogo.',
  nothingNew: (period) => `Ainda não há resultados ${period === 'week' ? 'nesta semana' : 'neste mês'}.`,
  missingDays: (days, period) =>
    days.length > MOST_NAMES
      ? `Ninguém tem resultado em ${number(days.length)} destes dias. Falta parte da conversa?`
      : `Ninguém tem resultado de ${and(days.map((day) => (period === 'week' ? dates.weekday(day) : dates.short(day))))}. Falta parte da conversa?`,
  missedAsFour: 'Dia sem jogar vale 4.',
  missedAsLoss: 'Dia sem jogar vale como derrota.',
  outOfSix: 'Wordle, Termo, Fivefold e afins juntos. Vários na mesma data valem pela média.',
  waiting: (results) =>
    results === 1
      ? '1 resultado está mais de um dia adiantado e espera a data chegar.'
      : `${number(results)} resultados estão mais de um dia adiantados e esperam a data chegar.`,
  unranked: 'Poucos jogos para classificar',
  isYou: '(você)',
  played: (count) => counted(count, 'jogo'),
  daysWon: (count) => `venceu ${counted(count, 'dia')}`,
  streak: (days) => `sequência ${number(days)}`,
  mean: 'média',
  spokenDay: (game, day, result, isBest) =>
    `${dates.weekday(day)}, ${spokenScore(game, result)}${isBest ? ', melhor do dia' : ''}.`,
} satisfies Text['friends']['table']

const THE: Record<Period, string> = { week: 'a semana', month: 'o mês', all: 'a tabela' }

/** No word agrees with a name's gender. These are posted in chats that are read back, so none has a colon. */
export const recap = {
  won: (names, period) => `${players(names)} ${names.length > 1 ? 'dividem' : 'leva'} ${THE[period]}.`,
  leads: (names, period) => `${players(names)} ${names.length > 1 ? 'lideram' : 'lidera'} ${THE[period]}.`,
  winsRunning: (count, period) =>
    `Já são ${period === 'week' ? `${feminineNumber(count)} semanas seguidas` : `${numberWord(count)} meses seguidos`}.`,
  wins: (count) => (count === 1 ? 'Primeiro título!' : `Já são ${numberWord(count)} títulos.`),
  personalBest: (name, game, result) => `Recorde pessoal para ${name}, com ${score(game, result)}.`,
  passed: (name, other) => `${name} ultrapassa ${other}.`,
  daysRunning: (name, days) => `${name} venceu ${numberWord(days)} dias seguidos.`,
  daysWon: (name, days) => `${name} venceu mais dias, ${numberWord(days)} ao todo.`,
  played: (count, days) =>
    `${counted(count, 'pessoa jogou', 'pessoas jogaram')}, em ${counted(days, 'dia')}.`,
} satisfies Text['friends']['recap']

export const todayLine = {
  stillToPlay: (names) => `Falta jogar: ${players(names)}.`,
  allPlayed: 'Todo mundo já jogou hoje.',
  nonePlayed: 'Nenhum resultado hoje ainda.',
} satisfies Text['friends']['todayLine']

export const champions = {
  title: 'Campeões',
  names: players,
  showEarlier: 'Ver anteriores',
  records: 'Recordes',
  record: {
    bestWeek: 'Melhor média semanal',
    weeksWon: 'Mais semanas ganhas',
    daysRunning: 'Mais dias ganhos seguidos',
    streak: 'Maior sequência',
  },
} satisfies Text['friends']['champions']

export const profile = {
  rivalry: 'Confronto direto',
  against: 'Contra',
  nothingInCommon: 'Nenhum desafio em comum.',
  ties: (count) => counted(count, 'empate'),
  spoken: (first, second, wins, losses, ties) =>
    `${first} foi melhor em ${counted(wins, 'dia')}, e ${second} em ${number(losses)}, com ${counted(ties, 'empate')}.`,
  run: (name, count) => `${name} levou ${count === 1 ? 'o último' : `os últimos ${numberWord(count)}`}.`,
  games: 'Jogos',
  summary: (played, bestStreak) => `${counted(played, 'jogo')} · melhor sequência ${number(bestStreak)}`,
  spread: (game, bars) =>
    `Resultados por ${unitOf(game)}s. ${bars.map(({ label, count }) => `${label === 'X' ? 'não acertou' : label}: ${number(count)}`).join(', ')}.`,
  lately: 'Fase atual (subir é bom)',
  recent: (game, results) =>
    `Últimos resultados, do mais antigo ao mais novo: ${results.map((result) => spokenScore(game, result)).join('; ')}.`,
  guessTheirs: 'Descubra os palpites',
  play: 'Jogar',
  won: (count, period) =>
    period === 'week'
      ? counted(count, 'semana ganha', 'semanas ganhas')
      : counted(count, 'mês ganho', 'meses ganhos'),
} satisfies Text['friends']['profile']

export const sharing = {
  shareTable: 'Enviar tabela',
  share: 'Compartilhar',
  copyPicture: 'Copiar imagem',
  savePicture: 'Salvar imagem',
  copyLink: 'Copiar link',
  copyText: 'Copiar texto',
  picture: 'A tabela como imagem',
  link: 'Quem tiver este link vê os nomes e os resultados.',
  pictureCopied: 'Imagem copiada. Cole na conversa, depois copie o link.',
  pictureSaved: 'Procure a imagem nos seus downloads.',
  noPicture: 'O navegador não conseguiu gerar a imagem. Copie o link ou o texto.',
  copied: 'Copiado.',
  byHand: 'O navegador não deixa copiar. Selecione o texto e copie.',
  textToCopy: 'Texto para copiar',
} satisfies Text['friends']['sharing']

export const options = {
  otherGames: 'Jogos que só um joga',
  missedDay: 'Dia sem jogar vale',
  missedDays: { '': 'Nada', four: 'Um 4', loss: 'Derrota' },
  missedDayDetail: 'Em jogos de seis palpites, depois que o dia acaba.',
} satisfies Text['friends']['options']
