import type { StorageFailure } from '../../history/history.ts'
import type { Text } from '../text.ts'
import { and, counted } from './grammar.ts'

/** Ends a sentence, after a colon. */
export const CAUSES: Record<StorageFailure, string> = {
  full: 'el dispositivo no tiene espacio',
  blocked: 'este navegador no deja guardar datos',
  hung: 'el almacenamiento no responde',
  closed: 'el navegador cerró su almacenamiento',
  other: 'ha ocurrido algo inesperado',
}

const REMEDIES: Record<StorageFailure, string> = {
  full: 'Libera espacio en el dispositivo y se volverá a guardar solo.',
  blocked: 'Deja que este sitio guarde datos, o sal de la navegación privada, y se volverá a guardar solo.',
  hung: 'Fivefold sigue intentándolo. Reiniciar el navegador suele ayudar.',
  closed: 'Fivefold sigue intentándolo. Reiniciar el navegador suele ayudar.',
  other: 'Fivefold sigue intentándolo. Recargar la página puede ayudar.',
}

const listOf = ({
  rounds,
  keptGames,
  groups,
}: Record<'rounds' | 'keptGames' | 'groups', number>): string[] => [
  counted(rounds, 'partida'),
  ...(keptGames > 0 ? [counted(keptGames, 'partida guardada', 'partidas guardadas')] : []),
  ...(groups > 0 ? [counted(groups, 'grupo')] : []),
]

export const backup = {
  title: 'Tu historial',
  onlyHere:
    'Solo está en este dispositivo. Una copia de seguridad lleva todas tus partidas, tus grupos y tus ajustes. Importarla no borra ninguna partida.',
  export: 'Exportar copia',
  more: 'Más opciones',
  shareBackup: 'Compartir una copia',
  save: 'Guardar una copia',
  share: 'Compartir el archivo',
  nothingChanged: (cause) => `No ha cambiado nada: ${CAUSES[cause]}.`,

  exported: {
    downloaded: (file, counts) => `Busca ${file} en tus descargas. Contiene ${and(listOf(counts))}.`,
    shared: (counts) => `Has exportado ${and([...listOf(counts), 'tus ajustes'])}.`,
    partial: (counts) =>
      `Ahora no se puede leer tu historial, así que solo contiene ${and(listOf(counts))} de esta visita.`,
    notRead: 'Ahora no se puede leer tu historial, así que no se ha hecho la copia.',
    tooLarge: (megabytes) =>
      `Tu historial pasa del límite de ${megabytes} MB de una copia, así que no se ha hecho. Borra antes algún grupo grande.`,
  },

  last: {
    none: 'Última copia',
    download: 'Última descarga iniciada',
    share: 'Última copia compartida',
    copy: 'Último código copiado',
    never: 'Nunca',
    unknown: 'Fecha desconocida',
  },

  persistence: {
    granted: 'Este navegador no borrará tu historial si tú no se lo pides.',
    notGranted: 'El navegador puede borrar tu historial si necesita espacio. Instalar la app ayuda.',
    refused:
      'El navegador se ha negado, así que puede borrar tu historial si necesita espacio. Instalar la app ayuda.',
    ask: 'Pedirle que lo conserve',
  },

  move: {
    action: 'Pasar a otro dispositivo',
    title: 'Llévate tu historial',
    copyStep: 'Copia el código, o guarda el archivo.',
    sendStep: 'Envíatelo. De Safari a la app instalada, basta con copiarlo.',
    importStep: () => (
      <>
        Allí, en Ajustes, elige <b>Importar copia</b>, o <b>Pegar un código</b> en <b>Más opciones</b>.
      </>
    ),
    packing: 'Preparando tu historial…',
    unsupported: 'Este navegador es demasiado antiguo para crear un código. Usa el archivo.',
    saveFile: 'Guardar el archivo',
    code: 'Tu código',
    tooLongForChat: (length) =>
      `Con ${counted(length, 'carácter', 'caracteres')}, este código no cabe en un mensaje. Envía el archivo.`,
    copy: 'Copiar código',
    copyByHand: 'Este navegador no ha dejado copiar. Selecciona el código y cópialo tú.',
    useFile: 'Este navegador no ha dejado copiar. Usa el archivo.',
    copied: (counts) => `Has copiado ${and([...listOf(counts), 'tus ajustes'])}.`,
    copiedPart: (counts) => `Has copiado ${and(listOf(counts))}, solo de esta visita.`,
  },

  erase: {
    action: 'Borrarlo todo',
    title: '¿Borrarlo todo?',
    warning:
      'Desaparecerán todas las partidas, rachas, grupos y ajustes de este dispositivo. Solo una copia de seguridad puede recuperarlos.',
    saveFirst: 'Guardar antes una copia',
    confirm: 'Sí, borrar',
    done: 'Se ha borrado todo.',
  },

  notice: {
    name: 'Historial',
    dismiss: 'Cerrar',
    details: 'Detalles',
    playedBefore: '¿Ya jugabas?',
    paste: 'Pegar mi historial',
    fault(fault): string {
      if (fault.kind === 'not-saved')
        return `${fault.rounds > 1 ? `${fault.rounds} partidas sin` : 'Aún sin'} guardar: ${CAUSES[fault.cause]}.`
      if (fault.kind === 'not-read') return `Historial sin cargar: ${CAUSES[fault.cause]}.`
      return fault.cause === 'newer'
        ? 'Una partida de una versión más nueva se conserva, pero no se muestra.'
        : 'No se puede leer una partida. Se conserva, pero no se muestra.'
    },
    remedy(fault) {
      if (fault.kind !== 'unread-record')
        return `Puedes seguir jugando. Tus partidas guardadas se quedan y, si repites una, vale el mejor resultado. ${REMEDIES[fault.cause]} Por si acaso, exporta una copia antes de cerrar esta página.`
      const update = fault.cause === 'newer' ? ' Volverá cuando Fivefold se actualice aquí.' : ''
      return `Se deja como está, y va en tus copias.${update} Si juegas ahora ese reto, tu partida se guarda a su lado.`
    },
  },

  offer: {
    streakWorthKeeping: (streak) => `Una racha de ${streak} merece guardarse.`,
    streakElsewhere: '¿Tienes una racha en otro juego?',
    bringStats: 'Traerla',
  },
} satisfies Text['backup']
