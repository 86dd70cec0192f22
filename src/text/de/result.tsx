import type { Text } from '../text.ts'
import { dates } from './dates.ts'
import { hints, rounds } from './grammar.ts'
import { names } from './names.ts'

export const result = {
  praise: {
    byGuesses: ['Unfassbar!', 'Brillant!', 'Stark!', 'Gut gemacht!', 'Solide!', 'Gerade noch!'],
    byHints: ['Makellos!', 'Gut gedacht!'],
    helped: 'Geschafft!',
    gaveUp: 'Harte Nuss.',
    close: 'So knapp.',
    lost: 'Schade.',
  },
  streak: (days) => <>Serie {days}</>,
  reportMeaning: 'Bedeutung melden',
  record: (won, played, mode) => `${names.mode[mode]}: ${won} von ${rounds(played)} gewonnen`,
  isOut: (day) => (
    <>
      Das <b>Rätsel für {dates.weekday(day)}</b> ist da
    </>
  ),
  nextPuzzle: (at, now) => (
    <>
      Neues Rätsel in <b>{dates.timeLeft(at - now)}</b>, um {dates.time(at)}
    </>
  ),

  next: {
    makeOneBack: 'Zur Revanche',
    another: 'Noch eins',
    anotherDay: 'Anderer Tag',
    friendsPuzzle: 'Zum Freundesrätsel',
    level: (level) => `Jetzt ${names.shortVariant(level)}`,
    game: (game) => `Weiter: ${game}`,
    todays: (game) => `Heute: ${game}`,
    keepStreak: (game, day) => `Serie retten: ${game} von ${dates.weekday(day)}`,
    shareDay: 'Fertig: Tag teilen',
    done: 'Fertig für heute',
  },

  offers: {
    newPuzzle: (day) => `Das Rätsel für ${dates.weekday(day)} ist da. Mach weiter oder nimm das neue`,
    newer: (day) => `Jetzt schon ${dates.weekday(day)} spielen`,
    finish: (day) => `Rätsel von ${dates.weekday(day)} fertig spielen`,
    keepStreak: (day, _isBegun, closes, daysAway) =>
      `Serie retten: ${dates.weekday(day)} bis ${daysAway > 0 ? 'morgen, ' : ''}${dates.time(closes)} lösen`,
    copyToApp: 'Du hast die App? Rätsel kopieren',
    copied: 'Kopiert. In der App: Heute, dann Einfügen',
    notCopied: 'Kopiere die Adresse von Hand',
  },

  share: {
    share: 'Teilen',
    copy: 'Kopieren',
    copied: 'Kopiert. Jetzt einfügen.',
    byHandTitle: 'Von Hand kopieren',
    byHand: 'Der Browser erlaubt weder Teilen noch Kopieren. Markiere den Text und kopiere ihn selbst.',
    field: 'Text zum Kopieren',
    link: 'Dein Link',
    tryIt: 'Testen',
    qr: 'QR-Code',
    qrTitle: 'Scannen und spielen',
    qrPicture: 'QR-Code des Links',
    qrHow: 'Richte eine Handykamera darauf.',
  },

  past: {
    won: (guesses) => `im ${guesses}. Versuch`,
    lost: 'verloren',
    solved: (clock) => `gelöst in ${clock}`,
    gaveUp: 'aufgegeben',
    unfinished: 'angefangen',
    number: (number) => `Nr. ${number}`,
    withHelp: 'mit Hilfe',
    hints,
    late: 'verspätet',
  },
} satisfies Text['result']
