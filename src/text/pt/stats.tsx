import type { Text } from '../text.ts'
import { dates } from './dates.ts'
import { counted, number, percent } from './grammar.ts'

const marked = (mark: 'this' | 'latest' | undefined) =>
  mark ? `, incluindo ${mark === 'this' ? 'esta partida' : 'a mais recente'}` : ''

export const stats = {
  title: 'Placar',
  mode: 'Modo',
  inLanguage: (name, language) => `${name} · ${language}`,
  counting: 'Contando suas partidas…',
  notRead:
    'Não dá para ler seu histórico agora, então não há números para mostrar. Nada foi apagado, e o Fivefold continua tentando.',
  invitation: {
    daily: 'Jogar o desafio de hoje',
    archive: 'Escolher um dia anterior',
    practice: 'Começar um treino',
    custom: 'Criar um desafio',
  },
  includesImported: (played, streak, day) =>
    `Inclui o que veio de outro jogo em ${dates.long(day)}: ${counted(played, 'partida')} e uma sequência de ${streak}.`,
  notCounted(unreadable, newer, early) {
    const reasons = [
      unreadable > 0 && counted(unreadable, 'partida ilegível', 'partidas ilegíveis'),
      newer > 0 && `${counted(newer, 'partida')} de uma versão mais nova do Fivefold`,
      early > 0 && `${counted(early, 'partida')} com data futura`,
    ]
    return `Guardado, mas fora da conta: ${reasons.filter(Boolean).join('; ')}.`
  },
  onlyHere: (settingsHref) => (
    <>
      Seu histórico só existe neste aparelho. Faça backup, leve para outro ou traga números de outro jogo nos{' '}
      <a href={settingsHref}>Ajustes</a>.
    </>
  ),

  figures: {
    name: 'Totais',
    played: 'Partidas',
    won: 'Vitórias',
    wonShare: (fraction) => `Vitórias · ${percent(fraction)}`,
    dayStreak: 'Dias seguidos',
    bestStreak: 'Recorde',
    winsInARow: 'Vitórias seguidas',
    bestRun: 'Recorde',
    guesses: 'Palpites',
    hints: 'Dicas usadas',
    usualTime: (time) => `Tempo normal: ${time}`,
    guessesPerWin: (mean) => `${number(mean, 2)} por vitória`,
    notShown: (wins, losses) =>
      `Fora do gráfico: ${counted(wins, 'vitória importada', 'vitórias importadas')} sem o número de palpites${losses > 0 ? `, e ${counted(losses, 'derrota')}` : ''}.`,
  },

  distribution: {
    toCome: 'Seu gráfico de resultados vai crescer aqui.',
    allAlike: (rounds) => `O mesmo resultado em ${number(rounds)} de ${number(rounds)} partidas.`,
    guesses: {
      name: 'Suas partidas por palpites',
      won: (guesses, rounds, mark) => `Acertou em ${guesses}: ${rounds}${marked(mark)}`,
      lost: (rounds, mark) => `Perdeu: ${rounds}${marked(mark)}`,
    },
    hints: {
      name: 'Suas partidas por dicas usadas',
      won: (hints, rounds, mark, orMore) =>
        `Resolveu com ${counted(hints, 'dica')}${orMore ? ' ou mais' : ''}: ${rounds}${marked(mark)}`,
      lost: (rounds, mark) => `Desistiu: ${rounds}${marked(mark)}`,
    },
  },

  calendar: {
    title: 'Calendário',
    since: (day) => `Vitórias nas partidas terminadas a cada dia, desde ${dates.short(day)}.`,
    spokenDay: (day, won, played) =>
      `${dates.long(day)}: ${played > 0 ? `venceu ${won} de ${counted(played, 'partida')}` : 'nenhuma'}`,
  },

  pastRounds: {
    title: 'Partidas anteriores',
    showEarlier: 'Ver mais antigas',
    unfinished: 'Pela metade',
    coach: 'Análise',
    coachFor: (answer) => `Análise de ${answer}`,
  },
} satisfies Text['stats']
