import type { Text } from '../text.ts'
import { puzzle, score } from './friends-games.ts'
import { counted, number, numberWord } from './grammar.ts'

const results = (count: number) => counted(count, 'resultado')

export const adding = {
  chat: 'Chat',
  chatHint: 'Pega aquí los mensajes, con charla y todo.',
  longChat: (characters) => `Has pegado un chat largo: ${number(characters)} caracteres.`,
  chatFile: 'Archivo del chat',
  fileHint: 'Un chat exportado o una hoja: texto, zip, JSON o CSV',
  reading: 'Leyendo…',
  readSoFar: 'Leído hasta ahora',
  cancelReading: 'Cancelar la lectura',
  addResults: 'Añadir resultados',
  makePuzzle: 'Convertirlo en un Al revés',

  foundNone: 'No hay ningún resultado que añadir.',
  foundNoneYet: 'Estos resultados necesitan antes una respuesta.',
  found: (count) => `Hay ${results(count)}.`,
  foundFrom: (count, players) => `Hay ${results(count)} de ${counted(players, 'persona')}.`,
  alreadyHere: (count) => `${number(count)} ya ${count === 1 ? 'estaba' : 'estaban'}.`,
  loneResult: (game, puzzleNumber, result) => `N.º ${puzzleNumber}: ${score(game, result)}`,
  results,
  andMore: (count) => `y ${number(count)} más`,
  passedOver: 'Se dejan fuera',
  passedOverBefore: 'Juegos que ya se dejaron fuera',
  reason(why): string {
    switch (why.kind) {
      case 'quoted':
        return 'Citado de otra persona'
      case 'talk':
        return 'Una puntuación en un comentario, sin cuadrícula'
      case 'archive':
        return 'Del Archivo, no jugado en su día'
      case 'helped':
        return 'Jugado con ayuda'
      case 'not-daily':
        return 'Práctica o a medida, no un reto diario'
      case 'no-number':
        return 'Sin número de reto, así que sin día en el que contar'
      case 'no-score':
        return 'Sin puntuación ni cuadrícula terminada'
      case 'no-grid':
        return 'Cuadros que no forman una cuadrícula'
      case 'unfit-grid':
        return 'Una cuadrícula que no cuadra con su puntuación, que sí se guarda'
      case 'other-game':
        return `${why.name}, que aquí no tiene tabla`
      case 'several-boards':
        return `Otro juego, de ${numberWord(why.boards)} tableros`
      case 'unread-cell':
        return `«${why.cell}», en la fila ${why.row}, que no se entiende`
    }
  },
  doubtful: (name) => `Contar «${name}» de todos modos`,
  doubtfulDetail: (count, game) => `Fuera: ${results(count)}, porque quizá sea un juego distinto de ${game}.`,
  fromRemoved: (name, count) =>
    `Quitaste a ${name} de este grupo, así que no se ${count === 1 ? 'muestra su resultado' : `muestran sus ${results(count)}`}.`,
  stayRemoved: (count) =>
    count === 1
      ? 'Uno se quitó antes, y sigue fuera.'
      : `${number(count)} se quitaron antes, y siguen fuera.`,

  whose: (game, puzzleNumber, result) =>
    `¿De quién es ${puzzle(game, puzzleNumber)}, ${score(game, result)}?`,
  whoseAll: (count) => `¿De quién son estos ${results(count)} sin nombre?`,
  name: 'Nombre',
  newName: 'O un nombre nuevo',
  whichGame: '¿De qué juego es esta hoja?',
  whichDate: (written) => `¿Qué fecha es ${written}?`,
  whenCopied: '¿Cuándo se copiaron estos mensajes?',
  otherDay: 'U otro día',

  addTo: 'Añadir a',
  aNewGroup: 'Un grupo nuevo',
  strangers: (group) => `Nadie de este chat está en ${group}, así que quizá sea un grupo nuevo.`,

  sayWhose: 'Di antes de quién es.',
  answerFirst: 'Responde antes a la pregunta sobre las fechas.',
  nothingToAdd: 'Aquí no hay ningún resultado que añadir.',
  pasteFirst: 'Pega antes un chat, o elige su archivo.',

  saving: 'Guardando…',
  notSafe: 'Estos resultados aún no están a salvo. Fivefold sigue intentando guardarlos.',
  added: (count) => `Has añadido ${results(count)}.`,
  nothingNew: 'No había nada nuevo.',
  wereHere: (count) => `${number(count)} ya ${count === 1 ? 'estaba' : 'estaban'} aquí.`,
  leftOutNameless: (count) => `Fuera: ${number(count)} sin nombre.`,
  leftOutUndated: 'Quedan fuera los de fecha desconocida.',

  refusals: {
    pasteTooLarge: (megabytes) =>
      `Eso pasa del límite de ${megabytes} MB al pegar. Exporta el chat y elige su archivo.`,
    fileTooLarge: (megabytes) =>
      `Eso tiene más de ${megabytes} MB de texto, que es el límite. Añade el chat por partes.`,
    severalChats: (chats) =>
      `Ahí hay ${counted(chats, 'chat')}. En Telegram, abre el que quieras y exporta solo ese.`,
    unreadExport: (format) =>
      `Eso está exportado en ${format}, de una forma que Fivefold no lee. Copia los mensajes y pégalos, o exporta el chat como texto.`,
    noYear: (cell) =>
      `La fecha «${cell}» no tiene año. Muestra el año en las fechas de la hoja y vuelve a intentarlo.`,
    picture: 'Eso es una imagen, y aquí solo se lee texto. Copia los mensajes, o exporta el chat.',
    'web-page': 'Eso es una página web. Exporta otra vez el chat, como JSON o como texto.',
    workbook:
      'Eso es un libro de cálculo, como un .xlsx. Ábrelo, elige Guardar como o Descargar, y luego CSV UTF-8. O copia sus celdas y pégalas aquí.',
    'damaged-zip': 'Ese zip está cortado, dañado o protegido. Exporta otra vez el chat.',
    'no-chat-in-zip': 'Ese zip no trae ningún chat: no hay archivos .txt, .json ni .csv.',
    'several-files': 'Ese zip trae varios textos. Descomprímelo y elige el chat.',
    'slack-zip':
      'Eso es la exportación de todo un espacio de Slack. Descomprímela y elige el archivo de un día en la carpeta del canal. O copia los mensajes y pégalos aquí.',
    'damaged-export': 'Ese chat exportado está cortado o dañado. Expórtalo otra vez.',
    'too-nested': 'Ese JSON tiene muchos más niveles que cualquier chat, así que no se ha leído.',
    'line-too-long': 'Eso tiene una línea mucho más larga que cualquier mensaje, así que no es un chat.',
    'too-many-lines':
      'Eso tiene más líneas de las que Fivefold puede leer de una vez. Añade el chat por partes.',
    'not-utf8':
      'Ese archivo no está en UTF-8, y los nombres saldrían mal. Guárdalo otra vez como CSV UTF-8, o pega su texto.',
    'sheet-without-names':
      'Esa hoja no dice de quién son las puntuaciones. Incluye la fila o la columna de los nombres.',
    'not-read': 'No se ha podido leer. Vuelve a intentarlo.',
  },
} satisfies Text['friends']['adding']
