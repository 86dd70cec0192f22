import type { Text } from '../text.ts'

export const settings = {
  title: 'Optionen',
  notStored: 'Der Browser hat die Änderung nicht gespeichert. Sie gilt nur, bis du Fivefold schließt.',

  playing: 'Spielen',
  rule: 'Regel für Raten',
  ruleDetail: {
    free: 'Jedes Wort der Liste, egal, was die Hinweise sagen.',
    hard: 'Richtige Buchstaben bleiben an ihrer Stelle, und jeder gefundene muss wieder vorkommen.',
    strict: 'Jeder Versuch muss zu allen bisherigen Hinweisen passen, also das Zielwort sein können.',
  },
  ruleStays: 'Eine Runde behält die Regel ihrer ersten Zeile.',
  keyboard: 'Tastatur',
  keyboards: { qwerty: 'QWERTY', azerty: 'AZERTY', qwertz: 'QWERTZ' },
  enterKey: 'Enter-Taste',
  enterSides: { left: 'Links', right: 'Rechts' },
  haptics: { label: 'Vibration', detail: 'Ein leichtes Ticken bei jeder Taste, wenn das Handy es erlaubt.' },

  look: 'Aussehen',
  theme: 'Design',
  themes: { system: 'System', light: 'Hell', dark: 'Dunkel' },
  highContrast: { label: 'Hoher Kontrast', detail: 'Hinweise in Orange und Blau, kräftigere Linien.' },

  sharing: 'Teilen',
  shareInWords: { label: 'In Worten teilen', detail: 'Englischer Text statt Emojis, für Screenreader.' },
  shareVerdict: {
    label: 'Können und Glück teilen',
    detail: 'Ergänzt eine geteilte Runde Raten um die zwei Werte des Coachs.',
  },

  app: {
    title: 'Diese App',
    checking: 'Speicher wird geprüft …',
    stored: 'Auf diesem Gerät gespeichert: Jedes Rätsel geht auch ohne Netz.',
    notStored:
      'Noch nicht offline verfügbar. Dafür braucht es einen Besuch mit Netz und einen Browser, der Websites Daten speichern lässt.',
    needsHttps: 'Hier kann der Browser die App nicht offline speichern. Sie braucht eine https-Adresse.',
    update: 'Neue Version laden',
    about: 'Über Fivefold',
  },
} satisfies Text['settings']
