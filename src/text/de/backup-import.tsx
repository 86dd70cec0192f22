import type { Text } from '../text.ts'
import { CAUSES, keptGames } from './backup.tsx'
import { dates } from './dates.ts'
import { and, counted, games, groups, number, rounds } from './grammar.ts'
import { names } from './names.ts'

type Counts = Parameters<Text['importing']['preview']['adds']>[0]

/** How the preview labels a count, and how a list after a colon names it. */
const KINDS: Record<Counts[number][0], [string, (count: number) => string]> = {
  updatedRounds: [
    'Im Backup weitergespielt',
    (count) => counted(count, 'aktualisierte Runde', 'aktualisierte Runden'),
  ],
  keptGames: ['Für den Coach gemerkte Spiele', keptGames],
  removedGames: [
    'Inzwischen entfernte Spiele',
    (count) => `das Entfernen von ${counted(count, 'gemerkten Spiel', 'gemerkten Spielen')}`,
  ],
  groups: ['Freundesgruppen', groups],
  changedGroups: [
    'Gruppen mit mehr Ergebnissen oder Änderungen',
    (count) => `Änderungen an ${groups(count)}`,
  ],
  removedGroups: ['Inzwischen entfernte Gruppen', (count) => `das Entfernen von ${groups(count)}`],
  unread: [
    'Hier nicht lesbar, bleibt aber erhalten',
    (count) => counted(count, 'hier nicht lesbarer Eintrag', 'hier nicht lesbare Einträge'),
  ],
}

const phrases = (counts: Counts): string[] => counts.map(([kind, count]) => KINDS[kind][1](count))

export const importing = {
  fromFile: 'Backup laden',
  fromCode: 'Code einfügen',
  fromOtherGame: 'Statistik mitbringen',
  readingFile: 'Datei wird gelesen …',
  fileNotRead: 'Der Browser konnte die Datei nicht lesen.',
  nothingChanged: 'Es wurde nichts geändert.',

  paste: {
    title: 'Verlauf einfügen',
    whereFrom: () => (
      <>
        Öffne dort, wo dein Verlauf ist, die Optionen von Fivefold. Wähle <b>Mehr</b>, dann{' '}
        <b>Gerät wechseln</b>, und kopiere den Code.
      </>
    ),
    code: 'Code',
    placeholder: 'fivefold-1-…',
    clipboardShut: 'Dieser Browser sperrt die Zwischenablage. Füge den Code ins Feld ein.',
    continue: 'Weiter',
    fromClipboard: 'Kopiertes einfügen',
  },

  preview: {
    title: 'Verlauf übernehmen?',
    exportedOn: (day) => `Gesichert am ${dates.long(day)}.`,
    promise: 'Keine Runde auf diesem Gerät wird entfernt oder verschlechtert.',
    comparing: 'Wird mit diesem Gerät verglichen …',
    addsRounds: (count) => `Neu dazu: ${rounds(count)}.`,
    adds: (counts) => `Neu dazu: ${and(phrases(counts))}.`,
    changesStats: 'Deine Statistik aus einem anderen Spiel ändert sich.',
    nothingNew: 'Für dieses Gerät ist nichts Neues dabei.',
    roundsOf: (variant, mode) => `${variant}, ${names.mode[mode]}`,
    others: (kind) => KINDS[kind][0],
    bringsStats: ({ played, streak }) =>
      `Dazu die Statistik aus einem anderen Spiel: ${games(played)}, Serie ${streak}.`,
    alreadyHere: (count) => `Schon hier: ${rounds(count)}.`,
    leftOut(records, isStatsDamaged) {
      const parts = [
        records > 0 && counted(records, 'Eintrag', 'Einträge'),
        isStatsDamaged && 'die Statistik aus einem anderen Spiel',
      ]
      return `Beschädigt und ausgelassen: ${and(parts.filter((part) => part !== false))}.`
    },
    mayCountTwice:
      'Falls die hier eingetippten Zahlen aus Fivefold selbst stammen, zählen diese Runden doppelt.',
    whichStats: 'Beide haben eine Statistik aus einem anderen Spiel. Welche soll bleiben?',
    choices: {
      here: 'Die von hier behalten',
      backup: 'Die aus dem Backup nehmen',
      none: 'Die von hier entfernen',
    },
    outcome: ({ streak, bestStreak, played }) =>
      `Danach: Serie ${number(streak)}, Rekord ${number(bestStreak)}, ${number(played)} gespielt.`,
    useSettings: 'Optionen übernehmen',
    settingsDiffer: 'Sie weichen von denen hier ab.',
    confirm: 'Importieren',
    adding: 'Wird übernommen …',
  },

  imported(newRounds, others, tookStats, tookSettings) {
    const parts = [
      newRounds > 0 && counted(newRounds, 'neue Runde', 'neue Runden'),
      ...phrases(others),
      tookStats && 'die Statistik aus einem anderen Spiel',
      tookSettings && 'die Optionen',
    ].filter((part) => part !== false)
    return parts.length > 0 ? `Importiert: ${and(parts)}.` : 'Importiert: Es war schon alles da.'
  },
  statsRemoved: 'Die hier eingetippte Statistik wurde entfernt.',
  stopped: (cause) =>
    cause === 'erased'
      ? 'Import abgebrochen: Der Verlauf wurde in einem anderen Tab gelöscht.'
      : `Nur ein Teil wurde importiert: ${CAUSES[cause]}. Ein neuer Import ergänzt den Rest.`,

  fault(fault) {
    switch (fault.kind) {
      case 'empty':
        return 'Das ist leer.'
      case 'too-large':
        return `Das sind über ${fault.limit} MB. Mehr darf ein Backup nicht haben, gepackt oder entpackt.`
      case 'foreign':
        return 'Das ist kein Fivefold-Backup. Eine Backup-Datei heißt fivefold-backup-…, und ein Code beginnt mit fivefold-1-.'
      case 'zip':
        return 'Das ist ein ZIP-Archiv, kein Fivefold-Backup. Entpacke es und wähle das Backup darin.'
      case 'rich-text':
        return 'Das Backup wurde als Rich Text (RTF) gespeichert. Speichere es als reinen Text.'
      case 'puzzle-link':
        return 'Das ist ein Link zu einem Rätsel, kein Backup. Öffne ihn unter „Heute“ mit „Einfügen“.'
      case 'cut-file':
        return 'Dem Backup fehlt das Ende. Sichere oder sende es noch einmal.'
      case 'damaged-file':
        return 'Das Backup ist beschädigt: Es wurde nach dem Sichern verändert. Sichere oder sende es noch einmal.'
      case 'cut-code':
        return `Der Code ist unvollständig: ${fault.expected ? `Er hat ${number(fault.found)} von ${number(fault.expected)} Zeichen` : 'Nur sein Anfang ist da'}. Kopiere ihn ganz oder nimm eine Backup-Datei.`
      case 'damaged-code':
        return 'Der Code ist beschädigt: Ein Teil fehlt oder wurde verändert. Kopiere ihn neu oder nimm eine Backup-Datei.'
      case 'newer':
        return 'Das Backup stammt aus einer neueren Version von Fivefold. Aktualisiere diese und versuch es noch einmal.'
      case 'too-deep':
        return `Die Klammern darin sind mehr als ${fault.limit} Ebenen tief verschachtelt, zu tief für ein Backup oder eine Statistik.`
      case 'too-many-values':
        return `Das enthält mehr als ${number(fault.limit)} Werte, zu viele für ein Backup oder eine Statistik.`
    }
  },
} satisfies Text['importing']
