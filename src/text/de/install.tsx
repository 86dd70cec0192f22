import type { Text } from '../text.ts'

export const install = {
  offer: 'Leg es auf den Startbildschirm.',
  action: 'Installieren',
  byMenu: 'Zum Installieren suche im Browsermenü nach „Installieren“ oder „Zum Startbildschirm hinzufügen“.',
  safariDeletes: 'Safari löscht die Daten einer Website nach sieben Tagen ohne Besuch.',
  safariRemedy:
    'Damit dein Verlauf bleibt, leg Fivefold auf den Home-Bildschirm oder ins Dock, oder sichere ein Backup.',

  ios: {
    title: 'Zum Home-Bildschirm',
    safeThere: 'Auf dem Home-Bildschirm ist dein Verlauf davor sicher.',
    copyStep: 'Die App startet ohne Verlauf, also nimm deinen mit.',
    copy: 'Verlauf kopieren',
    copied: 'Kopiert.',
    notCopied:
      'Das Kopieren ging nicht. Wähle in den Optionen „Backup sichern“ und importiere die Datei in der App.',
    addStep: (shareIcon) => (
      <>
        Tippe im Browser auf {shareIcon} <b>Teilen</b> (eventuell im Menü ···), dann auf{' '}
        <b>Zum Home-Bildschirm</b>.
      </>
    ),
    pasteStep: () => (
      <>
        Öffne Fivefold vom Home-Bildschirm aus und tippe auf <b>Verlauf einfügen</b>.
      </>
    ),
  },
} satisfies Text['install']
