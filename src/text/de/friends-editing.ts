import type { Text } from '../text.ts'
import { tableName } from './friends-games.ts'
import { counted, results } from './grammar.ts'

export const editing = {
  editGroup: 'Gruppe ändern',
  groupName: 'Gruppenname',
  players: 'Personen',
  edit: 'Ändern',
  editLabel: (name) => `Ändern: ${name}`,
  putBack: 'Zurückholen',
  putBackLabel: (name) => `${name} zurückholen`,
  undoneAdds: 'Zurückgenommen',
  add: (count, date) => `${results(count)}, eingetragen am ${date}`,
  joinLabel: 'Eine andere Gruppe mit dieser vereinen',
  chooseGroup: 'Gruppe wählen',
  join: 'Vereinen',
  joined: (name, count) =>
    `${name} gehört jetzt zu dieser Gruppe, mit ${counted(count, 'neuen Ergebnis', 'neuen Ergebnissen')}.`,
  exportCsv: 'Als CSV sichern',
  exported: (fileName) => `Suche ${fileName} in deinen Downloads.`,
  newGroup: 'Neue Gruppe',
  removeGroup: 'Gruppe entfernen',
  removed: (name) => `${name} entfernt.`,

  removedGroups: 'Entfernte Gruppen',
  delete: 'Löschen',
  deleteLabel: (name) => `${name} löschen`,
  deleteTitle: 'Für immer löschen?',
  deleteWarning: (name, count) =>
    `${name} verschwindet samt ${counted(count, 'Ergebnis', 'Ergebnissen')} von diesem Gerät. Auch ein Backup bringt die Gruppe nicht hierher zurück.`,
  deleteConfirm: 'Ja, löschen',

  name: 'Name',
  thisIsMe: 'Das bin ich',
  thisIsMeDetail: 'Deine Tagesrätsel aus Fivefold zählen unter diesem Namen.',
  also: (name) => `Auch ${name}`,
  separate: 'Trennen',
  separateLabel: (name) => `${name} trennen`,
  samePerson: 'Dieselbe Person wie',
  chooseName: 'Namen wählen',
  merge: 'Vereinen',
  removePlayer: 'Person entfernen',

  results: 'Ergebnisse',
  noResults: (table) => `Keine bei ${tableName(table)}.`,
  spare: 'zählt nicht',
  playLabel: (date) => `Raster vom ${date} spielen`,
  remove: 'Entfernen',
  removeResultLabel: (date, score) => `Entfernen: ${date}, ${score}`,
  putBackResultLabel: (date, score) => `Zurückholen: ${date}, ${score}`,
  countResultLabel: (date, score) => `Zählen: ${date}, ${score}`,
  giveResultLabel: (date, score) => `Abgeben: ${date}, ${score}`,
  showEarlier: 'Frühere zeigen',
} satisfies Text['friends']['editing']
