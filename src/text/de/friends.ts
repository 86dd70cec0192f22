import type { Text } from '../text.ts'
import { adding } from './friends-adding.ts'
import { editing } from './friends-editing.ts'
import { puzzle, score, spokenScore, tableName } from './friends-games.ts'
import { champions, options, profile, recap, sharing, table, todayLine } from './friends-table.ts'
import { groups, number, results } from './grammar.ts'

export const friends = {
  adding,
  editing,
  tableName,
  puzzle,
  score,
  table,
  recap,
  todayLine,
  champions,
  profile,
  sharing,
  options,

  title: 'Freunde',
  numberedGroup: (place) => `Freunde ${place}`,
  lead: 'Füge den Gruppenchat mit allen Wordle-Ergebnissen ein, und du bekommst seine Tabelle.',
  you: 'Du',
  noName: 'Ohne Namen',
  addChat: 'Chat einfügen',
  group: 'Gruppe',
  games: 'Spiele',
  undo: 'Rückgängig',
  undone: 'Zurückgenommen.',
  notRead:
    'Deine Gruppen lassen sich gerade nicht lesen. Keine ist verloren, und Fivefold versucht es weiter.',
  unread: (count) => `Diese Version kann ${groups(count)} nicht lesen: aufbewahrt, aber nicht gezeigt.`,
  noSuchTable: { title: 'Hier ist nichts', detail: (name) => `Es gibt keine Tabelle namens „${name}“.` },
  lastAdd: (count, date) => `Zuletzt eingetragen: ${results(count)}, am ${date}.`,
  undid: (count) => `${results(count)} zurückgenommen.`,

  intro: {
    title: 'Niemand muss wechseln',
    lead: 'Alle spielen weiter, was sie spielen, und posten, wo sie posten. Ein Konto gibt es nicht.',
    ways: [
      {
        app: 'WhatsApp auf Android',
        how: 'Chat exportieren, ohne Medien, und mit dem installierten Fivefold teilen. Oder speichern und die Datei hier wählen.',
      },
      {
        app: 'WhatsApp auf dem iPhone',
        how: 'Chat exportieren, ohne Medien, dann „In Dateien sichern“. Die Datei hier wählen.',
      },
      { app: 'Telegram', how: 'Den Chat am Computer als JSON exportieren.' },
      { app: 'Discord, Slack und andere', how: 'Nachrichten markieren, kopieren und einfügen.' },
      { app: 'Eine Punktetabelle', how: 'Zellen kopieren und einfügen, oder die CSV-Datei wählen.' },
    ],
    privacy: 'Gespeichert werden nur Namen, Ergebnisse und Raster, auf diesem Gerät. Die Nachrichten nicht.',
    more: 'Mehr dazu',
  },

  day: {
    today: 'Heute',
    yesterday: 'Gestern',
    earlier: 'Voriges Rätsel',
    later: 'Nächstes Rätsel',
    tapAGrid: 'Tippe auf ein Raster und errate die Wörter',
    spoken: (game, result, isBest, isPlayable) =>
      `, ${spokenScore(game, result)}${isBest ? ', Tagessieg' : ''}${isPlayable ? '. Dieses Raster spielen' : ''}`,
  },

  clash: {
    title: 'Welches zählt?',
    more: (count) => `Noch ${number(count)} zu klären`,
    question: (name, game, puzzleNumber, count) =>
      `${name}: ${results(count)} für ${puzzle(game, puzzleNumber)}.`,
    countsNow: 'zählt vorerst',
    count: 'Zählen',
    countLabel: (game, result) => `${score(game, result)} zählen`,
    counted: (name, game, result) => `${name}: ${score(game, result)} zählt.`,
    give: 'Abgeben',
    giveLabel: (game, result) => `${score(game, result)} abgeben`,
    giveToNew: 'Übertragen',
    given: (name, game, result) => `${score(game, result)} übertragen an: ${name}.`,
  },

  who: {
    title: 'Wer ist wer?',
    whichIsYou: 'Wer davon bist du?',
    why: 'Deine Tagesrätsel aus Fivefold zählen dann unter diesem Namen.',
    nameFor: (sender) => `Name für ${sender}`,
    skip: 'Auslassen',
    done: 'Fertig',
  },

  theirGrid: {
    title: 'Versuche erraten',
    typeAnswer: (game, puzzleNumber) =>
      `${puzzle(game, puzzleNumber)}. Fivefold kennt das Zielwort nicht. Gib es hier ein.`,
    answer: 'Zielwort',
    play: 'Spielen',
    wrongAnswer: (answer) => `Keine Wörter ergeben dieses Raster bei ${answer}. Stimmt das Zielwort?`,
    noPuzzle: 'Beim Zielwort dieses Tages ergeben keine Wörter dieses Raster. Daraus wird kein Rätsel.',
    failed: 'Das Rätsel ließ sich nicht erstellen. Versuch es noch einmal.',
  },
} satisfies Text['friends']
