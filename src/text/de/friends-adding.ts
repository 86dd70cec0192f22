import type { Text } from '../text.ts'
import { puzzle, score } from './friends-games.ts'
import { counted, number, numberWord, results } from './grammar.ts'

export const adding = {
  chat: 'Chat',
  chatHint: 'Füge die Nachrichten hier ein, samt Geplauder.',
  longChat: (characters) => `Ein langer Chat ist eingefügt: ${number(characters)} Zeichen.`,
  chatFile: 'Chatdatei',
  fileHint: 'Export oder Tabelle: Text, ZIP, JSON oder CSV',
  reading: 'Wird gelesen …',
  readSoFar: 'Bisher gelesen',
  cancelReading: 'Lesen abbrechen',
  addResults: 'Eintragen',
  makePuzzle: 'Retour-Rätsel daraus machen',

  foundNone: 'Kein Ergebnis zum Eintragen gefunden.',
  foundNoneYet: 'Zu diesen Ergebnissen ist noch eine Frage offen.',
  found: (count) => `${results(count)} gefunden.`,
  foundFrom: (count, players) => `${results(count)} von ${counted(players, 'Person', 'Personen')} gefunden.`,
  alreadyHere: (count) => `${number(count)} schon da.`,
  loneResult: (game, puzzleNumber, result) => `Nr. ${puzzleNumber}: ${score(game, result)}`,
  results,
  andMore: (count) => `und ${number(count)} mehr`,
  passedOver: 'Übergangen',
  passedOverBefore: 'Früher übergangene Spiele',
  reason(why) {
    switch (why.kind) {
      case 'quoted':
        return 'Von jemand anderem zitiert'
      case 'talk':
        return 'Nur im Gespräch erwähnt, ohne Raster'
      case 'archive':
        return 'Aus dem Archiv, nicht am Tag selbst gespielt'
      case 'helped':
        return 'Mit Hilfe gespielt'
      case 'not-daily':
        return 'Übung oder eigenes Rätsel, kein Tagesrätsel'
      case 'no-number':
        return 'Keine Rätselnummer, also kein Tag dafür'
      case 'no-score':
        return 'Keine Wertung und kein fertiges Raster'
      case 'no-grid':
        return 'Kästchen, die kein Raster ergeben'
      case 'unfit-grid':
        return 'Ein Raster, das nicht zur Wertung passt; die Wertung bleibt'
      case 'other-game':
        return `${why.name}, hier ohne Tabelle`
      case 'several-boards':
        return `Ein anderes Spiel, mit ${numberWord(why.boards)} Brettern`
      case 'unread-cell':
        return `„${why.cell}“ in Zeile ${why.row}, nicht lesbar`
    }
  },
  doubtful: (name) => `„${name}“ doch zählen`,
  doubtfulDetail: (count, game) =>
    `${results(count)} übergangen: Es könnte ein anderes Spiel als ${game} sein.`,
  fromRemoved: (name, count) =>
    `Aus der Gruppe entfernt: ${name}. ${results(count)} ${count === 1 ? 'bleibt' : 'bleiben'} verborgen.`,
  stayRemoved: (count) =>
    `${number(count)} ${count === 1 ? 'wurde früher entfernt und bleibt' : 'wurden früher entfernt und bleiben'} es.`,

  whose: (game, puzzleNumber, result) => `Von wem ist ${puzzle(game, puzzleNumber)}, ${score(game, result)}?`,
  whoseAll: (count) => `Von wem sind diese ${results(count)} ohne Namen?`,
  name: 'Name',
  newName: 'Oder ein neuer Name',
  whichGame: 'Zu welchem Spiel gehört die Tabelle?',
  whichDate: (written) => `Welches Datum ist ${written}?`,
  whenCopied: 'Wann wurden die Nachrichten kopiert?',
  otherDay: 'Oder an einem anderen Tag',

  addTo: 'Eintragen in',
  aNewGroup: 'Neue Gruppe',
  strangers: (group) => `Niemand aus diesem Chat ist in ${group}. Vielleicht ist es eine neue Gruppe.`,

  sayWhose: 'Sag zuerst, von wem es ist.',
  answerFirst: 'Beantworte zuerst die Frage zum Datum.',
  nothingToAdd: 'Hier gibt es nichts einzutragen.',
  pasteFirst: 'Füge zuerst einen Chat ein oder wähle seine Datei.',

  saving: 'Wird gespeichert …',
  notSafe: 'Diese Ergebnisse sind noch nicht gespeichert. Fivefold versucht es weiter.',
  added: (count) => `${results(count)} eingetragen.`,
  nothingNew: 'Es war nichts Neues dabei.',
  wereHere: (count) => `${number(count)} ${count === 1 ? 'war' : 'waren'} schon da.`,
  leftOutNameless: (count) => `${number(count)} ohne Namen ausgelassen.`,
  leftOutUndated: 'Was kein bekanntes Datum hatte, wurde ausgelassen.',

  refusals: {
    pasteTooLarge: (megabytes) =>
      `Einfügen lassen sich höchstens ${megabytes} MB. Exportiere den Chat und wähle die Datei.`,
    fileTooLarge: (megabytes) =>
      `Das sind mehr als die erlaubten ${megabytes} MB Text. Füge den Chat in Teilen hinzu.`,
    severalChats: (chats) =>
      `Der Export enthält ${counted(chats, 'Chat', 'Chats')}. Öffne in Telegram den richtigen und exportiere nur ihn.`,
    unreadExport: (format) =>
      `Diese Art von ${format}-Export liest Fivefold nicht. Kopiere die Nachrichten und füge sie ein, oder exportiere den Chat als Text.`,
    noYear: (cell) =>
      `Dem Datum „${cell}“ fehlt das Jahr. Lass die Tabelle das Jahr anzeigen und versuch es noch einmal.`,
    picture:
      'Das ist ein Bild, und hier liest Fivefold nur Text. Kopiere die Nachrichten oder exportiere den Chat.',
    'web-page': 'Das ist eine Webseite. Exportiere den Chat als JSON oder als Text.',
    workbook:
      'Das ist die Datei einer Tabellenkalkulation, etwa .xlsx. Öffne sie, wähle „Speichern unter“ oder „Herunterladen“ und dann CSV UTF-8. Oder kopiere die Zellen und füge sie hier ein.',
    'damaged-zip':
      'Die ZIP-Datei ist unvollständig, beschädigt oder gesperrt. Exportiere den Chat noch einmal.',
    'no-chat-in-zip': 'Die ZIP-Datei enthält keinen Chat: keine Datei auf .txt, .json oder .csv.',
    'several-files': 'Die ZIP-Datei enthält mehrere Texte. Entpacke sie und wähle den Chat.',
    'slack-zip':
      'Das ist der Slack-Export eines ganzen Workspace. Entpacke ihn und wähle im Ordner des Channels die Datei eines Tages. Oder kopiere die Nachrichten und füge sie hier ein.',
    'damaged-export': 'Der Export ist unvollständig oder beschädigt. Exportiere den Chat noch einmal.',
    'too-nested': 'Dieses JSON ist viel tiefer verschachtelt als jeder Chat-Export und wurde nicht gelesen.',
    'line-too-long': 'Eine Zeile darin ist viel länger als jede Nachricht. Das ist kein Chat.',
    'too-many-lines':
      'Das sind mehr Zeilen, als Fivefold auf einmal lesen kann. Füge den Chat in Teilen hinzu.',
    'not-utf8':
      'Die Datei ist nicht in UTF-8, Namen würden verstümmelt. Speichere sie als CSV UTF-8 oder füge ihren Text ein.',
    'sheet-without-names':
      'Die Tabelle sagt nicht, von wem die Ergebnisse sind. Nimm die Zeile oder Spalte mit den Namen dazu.',
    'not-read': 'Das ließ sich nicht lesen. Versuch es noch einmal.',
  },
} satisfies Text['friends']['adding']
