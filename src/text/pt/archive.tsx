import type { Text } from '../text.ts'
import { dates } from './dates.ts'
import { sentence } from './grammar.ts'

export const archive = {
  title: 'Arquivo',
  wrongClockTitle: 'Confira o relógio',
  wrongClock: (today) => `Para este aparelho, hoje é ${dates.long(today)}, antes do primeiro desafio.`,
  streaks: (statsHref) => (
    <>
      Um desafio vale para a sequência por dois dias depois de sair. Os mais antigos têm{' '}
      <a href={statsHref}>números</a> à parte.
    </>
  ),
  calendar: {
    month: 'Mês',
    previous: 'Mês anterior',
    next: 'Próximo mês',
    // Two letters would not tell quarta from quinta.
    weekday: (day) => sentence(dates.weekday(day).slice(0, 3)),
    day: (day, puzzle, result = 'não jogado') => `${dates.long(day)}, desafio ${puzzle}, ${result}`,
  },
} satisfies Text['archive']
