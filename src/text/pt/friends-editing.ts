import type { Text } from '../text.ts'
import { tableName } from './friends-games.ts'
import { counted } from './grammar.ts'

export const editing = {
  editGroup: 'Editar grupo',
  groupName: 'Nome do grupo',
  players: 'Participantes',
  edit: 'Editar',
  editLabel: (name) => `Editar ${name}`,
  putBack: 'Restaurar',
  putBackLabel: (name) => `Restaurar ${name}`,
  undoneAdds: 'Desfeitos',
  add: (results, date) => `${counted(results, 'resultado adicionado', 'resultados adicionados')} em ${date}`,
  joinLabel: 'Juntar outro grupo a este',
  chooseGroup: 'Escolha um grupo',
  join: 'Juntar',
  joined: (name, results) =>
    `Você juntou ${name} a este grupo, com ${counted(results, 'resultado novo', 'resultados novos')}.`,
  exportCsv: 'Exportar em CSV',
  exported: (fileName) => `Procure ${fileName} nos seus downloads.`,
  newGroup: 'Novo grupo',
  removeGroup: 'Remover grupo',
  removed: (name) => `Você removeu ${name}.`,

  removedGroups: 'Grupos removidos',
  delete: 'Excluir',
  deleteLabel: (name) => `Excluir ${name}`,
  deleteTitle: 'Excluir de vez?',
  deleteWarning: (name, results) =>
    `O grupo ${name}, com ${counted(results, 'resultado')}, vai sumir deste aparelho. Nem um backup o traz de volta aqui.`,
  deleteConfirm: 'Sim, excluir',

  name: 'Nome',
  thisIsMe: 'Sou eu',
  thisIsMeDetail: 'Seus Diários do Fivefold contam para este nome.',
  also: (name) => `Também ${name}`,
  separate: 'Separar',
  separateLabel: (name) => `Separar ${name}`,
  samePerson: 'Mesma pessoa que',
  chooseName: 'Escolha um nome',
  merge: 'Unir',
  removePlayer: 'Remover pessoa',

  results: 'Resultados',
  noResults: (table) => `${tableName(table)}: nenhum.`,
  spare: 'não conta',
  playLabel: (date) => `Jogar a grade de ${date}`,
  remove: 'Remover',
  removeResultLabel: (date, score) => `Remover ${date}, ${score}`,
  putBackResultLabel: (date, score) => `Restaurar ${date}, ${score}`,
  countResultLabel: (date, score) => `Contar ${date}, ${score}`,
  giveResultLabel: (date, score) => `Repassar ${date}, ${score}`,
  showEarlier: 'Ver anteriores',
} satisfies Text['friends']['editing']
