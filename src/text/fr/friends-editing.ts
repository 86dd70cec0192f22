import type { Text } from '../text.ts'
import { tableName } from './friends-games.ts'
import { counted } from './grammar.ts'

export const editing = {
  editGroup: 'Modifier le groupe',
  groupName: 'Nom du groupe',
  players: 'Joueurs',
  edit: 'Modifier',
  editLabel: (name) => `Modifier ${name}`,
  putBack: 'Rétablir',
  putBackLabel: (name) => `Rétablir ${name}`,
  undoneAdds: 'Ajouts annulés',
  add: (results, date) => `${counted(results, 'résultat ajouté')} le ${date}`,
  joinLabel: 'Réunir un autre groupe à celui-ci',
  chooseGroup: 'Choisis un groupe',
  join: 'Réunir',
  joined: (name, results) =>
    `Le groupe ${name} a rejoint celui-ci, avec ${counted(results, 'nouveau résultat', 'nouveaux résultats')}.`,
  exportCsv: 'Exporter en CSV',
  exported: (fileName) => `Cherche ${fileName} dans tes téléchargements.`,
  newGroup: 'Nouveau groupe',
  removeGroup: 'Retirer le groupe',
  removed: (name) => `Groupe ${name} retiré.`,

  removedGroups: 'Groupes retirés',
  delete: 'Supprimer',
  deleteLabel: (name) => `Supprimer ${name}`,
  deleteTitle: 'Supprimer pour de bon ?',
  deleteWarning: (name, results) =>
    `Le groupe ${name} (${counted(results, 'résultat')}) disparaîtra de cet appareil. Même une sauvegarde ne l’y ramènera pas.`,
  deleteConfirm: 'Oui, supprimer',

  name: 'Nom',
  thisIsMe: 'C’est moi',
  thisIsMeDetail: 'Tes défis du jour Fivefold comptent sous ce nom.',
  also: (name) => `Alias ${name}`,
  separate: 'Séparer',
  separateLabel: (name) => `Séparer ${name}`,
  samePerson: 'Même personne que',
  chooseName: 'Choisis un nom',
  merge: 'Fusionner',
  removePlayer: 'Retirer le joueur',

  results: 'Résultats',
  noResults: (table) => `Aucun dans ${tableName(table)}.`,
  spare: 'ne compte pas',
  playLabel: (date) => `Jouer la grille du ${date}`,
  remove: 'Retirer',
  removeResultLabel: (date, score) => `Retirer ${date}, ${score}`,
  putBackResultLabel: (date, score) => `Rétablir ${date}, ${score}`,
  countResultLabel: (date, score) => `Compter ${date}, ${score}`,
  giveResultLabel: (date, score) => `Réattribuer ${date}, ${score}`,
  showEarlier: 'Voir les précédents',
} satisfies Text['friends']['editing']
