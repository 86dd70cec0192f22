import type { StorageFailure } from '../../history/history.ts'
import type { Text } from '../text.ts'
import { and, counted, groups, number, rounds } from './grammar.ts'

/** A whole sentence, after a colon. */
export const CAUSES: Record<StorageFailure, string> = {
  full: 'Der Speicher dieses Geräts ist voll',
  blocked: 'Dieser Browser sperrt den Speicher',
  hung: 'Der Speicher antwortet nicht',
  closed: 'Der Browser hat den Speicher geschlossen',
  other: 'Etwas Unerwartetes ging schief',
}

const REMEDIES: Record<StorageFailure, string> = {
  full: 'Schaff Platz auf dem Gerät, dann wird von selbst wieder gespeichert.',
  blocked:
    'Erlaube dieser Website, Daten zu speichern, oder verlass den privaten Modus. Dann wird von selbst wieder gespeichert.',
  hung: 'Fivefold versucht es weiter. Meist hilft ein Neustart des Browsers.',
  closed: 'Fivefold versucht es weiter. Meist hilft ein Neustart des Browsers.',
  other: 'Fivefold versucht es weiter. Vielleicht hilft es, die Seite neu zu laden.',
}

export const keptGames = (count: number) => counted(count, 'gemerktes Spiel', 'gemerkte Spiele')

const listOf = (counts: Parameters<Text['backup']['exported']['shared']>[0]): string[] => [
  rounds(counts.rounds),
  ...(counts.keptGames > 0 ? [keptGames(counts.keptGames)] : []),
  ...(counts.groups > 0 ? [groups(counts.groups)] : []),
]

export const backup = {
  title: 'Dein Verlauf',
  onlyHere:
    'Er liegt nur auf diesem Gerät. Ein Backup enthält alle Runden, gemerkten Spiele, Gruppen und Optionen. Beim Laden geht keine Runde verloren.',
  export: 'Backup sichern',
  more: 'Mehr',
  shareBackup: 'Backup teilen',
  save: 'Backup sichern',
  share: 'Datei teilen',
  nothingChanged: (cause) => `Es wurde nichts geändert: ${CAUSES[cause]}.`,

  exported: {
    downloaded: (file, counts) =>
      `Suche ${file} in deinen Downloads. Die Datei enthält ${and(listOf(counts))}.`,
    shared: (counts) => `Gesichert: ${and([...listOf(counts), 'deine Optionen'])}.`,
    partial: (counts) =>
      `Dein Verlauf lässt sich gerade nicht lesen. Das Backup enthält daher nur ${and(listOf(counts))} von diesem Besuch.`,
    notRead: 'Dein Verlauf lässt sich gerade nicht lesen, daher gibt es kein Backup.',
    tooLarge: (megabytes) =>
      `Dein Verlauf ist größer als ${megabytes} MB, zu groß für ein Backup. Lösche zuerst eine große Gruppe.`,
  },

  last: {
    none: 'Letztes Backup',
    download: 'Letzter Download gestartet',
    share: 'Letztes Backup geteilt',
    copy: 'Letzter Code kopiert',
    never: 'Nie',
    unknown: 'Datum unbekannt',
  },

  persistence: {
    granted: 'Dieser Browser löscht deinen Verlauf nur, wenn du es verlangst.',
    notGranted:
      'Der Browser kann deinen Verlauf löschen, wenn er Platz braucht. Es hilft, die App zu installieren.',
    refused:
      'Der Browser hat abgelehnt und kann deinen Verlauf löschen, wenn er Platz braucht. Es hilft, die App zu installieren.',
    ask: 'Um Schutz bitten',
  },

  move: {
    action: 'Gerät wechseln',
    title: 'Verlauf mitnehmen',
    copyStep: 'Kopiere den Code oder sichere die Datei.',
    sendStep: 'Schick dir eins von beiden. Von Safari zur installierten App genügt Kopieren.',
    importStep: () => (
      <>
        Wähle dort in den Optionen <b>Backup laden</b> oder unter <b>Mehr</b> den Punkt <b>Code einfügen</b>.
      </>
    ),
    packing: 'Verlauf wird gepackt …',
    unsupported: 'Dieser Browser ist zu alt für einen Code. Nimm die Datei.',
    saveFile: 'Datei sichern',
    code: 'Dein Code',
    tooLongForChat: (length) =>
      `Mit ${number(length)} Zeichen ist der Code zu lang für eine Chatnachricht. Schick lieber die Datei.`,
    copy: 'Code kopieren',
    copyByHand: 'Der Browser erlaubt das Kopieren nicht. Markiere den Code und kopiere ihn selbst.',
    useFile: 'Der Browser erlaubt das Kopieren nicht. Nimm die Datei.',
    copied: (counts) => `Kopiert: ${and([...listOf(counts), 'deine Optionen'])}.`,
    copiedPart: (counts) => `Kopiert: ${and(listOf(counts))}, nur von diesem Besuch.`,
  },

  erase: {
    action: 'Alles löschen',
    title: 'Alles löschen?',
    warning:
      'Alle Runden, Serien, Gruppen und Optionen auf diesem Gerät sind dann weg. Nur ein Backup bringt sie zurück.',
    saveFirst: 'Erst Backup sichern',
    confirm: 'Ja, löschen',
    done: 'Alles wurde gelöscht.',
  },

  notice: {
    name: 'Verlauf',
    dismiss: 'Ausblenden',
    details: 'Details',
    playedBefore: 'Schon gespielt?',
    paste: 'Verlauf einfügen',
    fault(fault) {
      if (fault.kind === 'not-saved')
        return `${fault.rounds > 1 ? `${fault.rounds} Runden` : 'Noch'} nicht gespeichert: ${CAUSES[fault.cause]}.`
      if (fault.kind === 'not-read') return `Verlauf nicht geladen: ${CAUSES[fault.cause]}.`
      return fault.cause === 'newer'
        ? 'Eine Runde aus einer neueren Version bleibt erhalten, wird aber nicht gezeigt.'
        : 'Eine Runde ist nicht lesbar. Sie bleibt erhalten, wird aber nicht gezeigt.'
    },
    remedy(fault) {
      if (fault.kind !== 'unread-record')
        return `Du kannst weiterspielen. Gespeicherte Runden bleiben, und spielst du eine noch einmal, zählt das bessere Ergebnis. ${REMEDIES[fault.cause]} Sichere vorsichtshalber ein Backup, bevor du die Seite schließt.`
      const update = fault.cause === 'newer' ? ' Nach einem Update von Fivefold ist sie wieder da.' : ''
      return `Sie bleibt, wie sie ist, und kommt in deine Backups.${update} Spielst du das Rätsel jetzt, wird deine Runde daneben gespeichert.`
    },
  },

  offer: {
    streakWorthKeeping: (streak) => `${streak} Tage in Folge: Sichere deine Serie.`,
    streakElsewhere: 'Anderswo eine Serie?',
    bringStats: 'Import',
  },
} satisfies Text['backup']
