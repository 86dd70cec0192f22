import type { Text } from '../text.ts'
import { dates } from './dates.ts'
import { atTime, counted } from './grammar.ts'
import { names } from './names.ts'

export const result = {
  praise: {
    byGuesses: ['Incrível.', 'Genial.', 'Mandou bem.', 'Boa.', 'Isso!', 'Ufa.'],
    byHints: ['Impecável.', 'Bem pensado.'],
    helped: 'Chegou lá.',
    gaveUp: 'Essa era dura.',
    close: 'Na trave.',
    lost: 'Não foi dessa vez.',
  },
  streak: (days) => <>Sequência de {days}</>,
  reportMeaning: 'Avisar sobre este significado',
  record: (won, played, mode) => `Você venceu ${won} de ${counted(played, 'partida')} no ${names.mode[mode]}`,
  isOut: (day) => (
    <>
      Saiu o <b>desafio de {dates.weekday(day)}</b>
    </>
  ),
  nextPuzzle: (at, now) => (
    <>
      Próximo em <b>{dates.timeLeft(at - now)}</b>, {atTime(dates.time(at))}
    </>
  ),

  next: {
    makeOneBack: 'Dar o troco',
    another: 'Jogar outro',
    anotherDay: 'Escolher outro dia',
    friendsPuzzle: 'O desafio que você recebeu',
    level: (level) => `Agora o ${names.shortVariant(level)}`,
    game: (game) => `Próximo: ${game}`,
    todays: (game) => `${game} de hoje`,
    keepStreak: (game, day) => `Salve a sequência: ${game} de ${dates.weekday(day)}`,
    shareDay: 'Tudo feito: compartilhe o dia',
    done: 'Por hoje é só',
  },

  offers: {
    newPuzzle: (day) => `Saiu o de ${dates.weekday(day)}. Termine este, ou jogue o novo`,
    newer: (day) => `Jogar já o desafio de ${dates.weekday(day)}`,
    finish: (day) => `Termine o de ${dates.weekday(day)}, que você começou`,
    keepStreak: (day, isBegun, closes, daysAway) =>
      `${isBegun ? 'Termine' : 'Jogue'} o de ${dates.weekday(day)} até ${dates.time(closes)}${daysAway > 0 ? ' de amanhã' : ''} e salve a sequência`,
    copyToApp: 'Tem o app? Copie este desafio',
    copied: 'Copiado. No app: Hoje, depois Colar',
    notCopied: 'Copie o endereço à mão',
  },

  share: {
    share: 'Enviar',
    copy: 'Copiar',
    copied: 'Copiado. Cole onde quiser.',
    byHandTitle: 'Copie à mão',
    byHand: 'O navegador não deixa o Fivefold compartilhar nem copiar. Selecione o texto e copie.',
    field: 'Texto para copiar',
    link: 'Seu link',
    tryIt: 'Testar',
    qr: 'QR code',
    qrTitle: 'Escaneie e jogue',
    qrPicture: 'QR code do link',
    qrHow: 'Aponte a câmera do celular.',
  },

  past: {
    won: (guesses) => `acertou em ${guesses}`,
    lost: 'perdeu',
    solved: (clock) => `resolveu em ${clock}`,
    gaveUp: 'desistiu',
    unfinished: 'pela metade',
    number: (number) => `Nº ${number}`,
    withHelp: 'com ajuda',
    hints: (hints) => counted(hints, 'dica'),
    late: 'fora do prazo',
  },
} satisfies Text['result']
