import type { Day } from '../../core/days.ts'
import { traitsOf } from '../../core/variant.ts'
import type { Text } from '../text.ts'
import { dates } from './dates.ts'
import { atTime, counted, sentence } from './grammar.ts'
import { names } from './names.ts'

/** Further off than this, a weekday would not say which day is meant. */
const isNear = (day: Day, today: Day) => Math.abs(today - day) < 7

export const today = {
  title: (today) => sentence(dates.weekday(today)),
  clock: (today) => `Para este aparelho, hoje é ${dates.long(today)}, antes do primeiro desafio.`,
  progress: (done, games) =>
    done > 0 ? `Você fez ${done} de ${games}` : `${counted(games, 'jogo')} para hoje`,
  motto: 'Ache a palavra. Depois, ache os palpites.',
  newPuzzles: (at, now) => `Novos desafios em ${dates.timeLeft(at - now)}, ${atTime(dates.time(at))}.`,
  myGames: 'Meus jogos',
  moreGames: 'Mais jogos',
  otherLanguages: 'Adivinhe em outro idioma',
  moreWays: 'Mais para jogar',
  game: 'Jogo',

  gameName: (variant) =>
    traitsOf(variant).level === 'free' ? names.variant(variant) : names.fullVariant(variant),
  shortName: (variant) => (traitsOf(variant).base === 'guess' ? '5 letras' : names.shortVariant(variant)),

  pitch: {
    guess: 'Seis palpites, uma palavra',
    reverse: 'Ache os palpites',
    boards: 'Várias palavras de uma vez',
    lengths: 'Mais curtas ou mais longas',
  },

  play: 'Jogar',
  goOn: 'Seguir',
  state: {
    playing: 'Pela metade',
    wonInGuesses: (guesses) => `Acertou em ${guesses}`,
    wonInTime: (clock) => `Resolveu em ${clock}`,
    lost: 'Não deu',
  },
  streak: (days) => counted(days, 'dia seguido', 'dias seguidos'),
  puzzleOf: (day, today) =>
    isNear(day, today) ? `Desafio de ${dates.weekday(day)}` : dates.inList(day, today),
  friendsPuzzle: (maker) => (maker ? `Desafio de ${maker}` : 'Desafio recebido'),

  done: 'Por hoje é só.',
  shareDay: 'Enviar meu dia',

  atStake: {
    open: (game, day) => `O ${game} de ${dates.weekday(day)} ainda está aberto.`,
    keep: (streak, closes, daysAway) =>
      `Vença até ${dates.time(closes)}${daysAway > 0 ? ' de amanhã' : ''} para manter sua sequência de ${counted(streak, 'dia')}.`,
    others: (games) => `Há mais ${counted(games, 'jogo')} à espera.`,
  },
  missed: (game, day, today, streak) =>
    `Faltou o ${game} de ${isNear(day, today) ? dates.weekday(day) : dates.short(day)}, e sua sequência de ${counted(streak, 'dia')} acabou.`,

  pins: {
    title: 'Escolher meus jogos',
    about: 'Os jogos fixados ficam em Hoje. Qualquer outro que você jogar aparece junto por uma semana.',
    save: 'Fixar estes jogos',
  },

  ways: {
    practice: { name: 'Treino', about: 'Quantas partidas você quiser.' },
    archive: { name: 'Arquivo', about: 'O desafio de qualquer dia anterior.' },
    maker: { name: 'Criar', about: 'Crie um desafio e mande para alguém.' },
    solver: { name: 'Buscador', about: 'Para um jogo de qualquer lugar.' },
  },

  midnight: {
    offer: (local) => `Ainda é ${dates.weekday(local)}? Vire o dia na sua meia-noite.`,
    accept: 'Ativar',
    setting: 'Minha meia-noite',
    detail: (outAt) =>
      `Para você, os desafios saem ${atTime(dates.time(outAt))}. Fique na sua data até a meia-noite, com o novo a um toque.`,
  },
} satisfies Text['today']
