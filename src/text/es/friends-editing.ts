import type { Text } from '../text.ts'
import { tableName } from './friends-games.ts'
import { counted } from './grammar.ts'

export const editing = {
  editGroup: 'Editar grupo',
  groupName: 'Nombre del grupo',
  players: 'Participantes',
  edit: 'Editar',
  editLabel: (name) => `Editar: ${name}`,
  putBack: 'Recuperar',
  putBackLabel: (name) => `Recuperar: ${name}`,
  undoneAdds: 'Deshecho',
  add: (results, date) => `${counted(results, 'resultado')}, del ${date}`,
  joinLabel: 'Unir otro grupo a este',
  chooseGroup: 'Elige un grupo',
  join: 'Unir',
  joined: (name, results) =>
    `Has unido ${name} a este grupo, con ${counted(results, 'resultado nuevo', 'resultados nuevos')}.`,
  exportCsv: 'Exportar como CSV',
  exported: (fileName) => `Busca ${fileName} en tus descargas.`,
  newGroup: 'Grupo nuevo',
  removeGroup: 'Quitar el grupo',
  removed: (name) => `Has quitado «${name}».`,

  removedGroups: 'Grupos quitados',
  delete: 'Borrar',
  deleteLabel: (name) => `Borrar ${name}`,
  deleteTitle: '¿Borrarlo para siempre?',
  deleteWarning: (name, results) =>
    `${name}, con ${counted(results, 'resultado')}, desaparecerá de este dispositivo. Ni una copia de seguridad lo traerá de vuelta aquí.`,
  deleteConfirm: 'Sí, borrar',

  name: 'Nombre',
  thisIsMe: 'Soy yo',
  thisIsMeDetail: 'Tus retos diarios de Fivefold cuentan con este nombre.',
  also: (name) => `También ${name}`,
  separate: 'Separar',
  separateLabel: (name) => `Separar: ${name}`,
  samePerson: 'Es la misma persona que',
  chooseName: 'Elige un nombre',
  merge: 'Unir',
  removePlayer: 'Quitar del grupo',

  results: 'Resultados',
  noResults: (table) => `Ninguno en ${tableName(table)}.`,
  spare: 'no cuenta',
  playLabel: (date) => `Jugar la cuadrícula del ${date}`,
  remove: 'Quitar',
  removeResultLabel: (date, score) => `Quitar ${date}, ${score}`,
  putBackResultLabel: (date, score) => `Recuperar ${date}, ${score}`,
  countResultLabel: (date, score) => `Contar ${date}, ${score}`,
  giveResultLabel: (date, score) => `Ceder ${date}, ${score}`,
  showEarlier: 'Ver anteriores',
} satisfies Text['friends']['editing']
