import type { Text } from '../text.ts'
import { CAUSES } from './backup.tsx'
import { dates } from './dates.ts'
import { and, counted, number } from './grammar.ts'
import { names } from './names.ts'

const keptGames = (count: number) => counted(count, 'partida guardada', 'partidas guardadas')

/** What an import can bring besides new rounds: how the preview labels its count, and how a sentence names it. */
const KINDS = {
  updatedRounds: [
    'Más avanzadas en la copia',
    (count: number) => counted(count, 'partida actualizada', 'partidas actualizadas'),
  ],
  keptGames: ['Partidas guardadas para el entrenador', keptGames],
  removedGames: [
    'Partidas guardadas que se quitaron después',
    (count: number) => `la retirada de ${keptGames(count)}`,
  ],
  groups: ['Grupos de amigos', (count: number) => counted(count, 'grupo')],
  changedGroups: [
    'Grupos con más resultados o cambios posteriores',
    (count: number) => `cambios en ${counted(count, 'grupo')}`,
  ],
  removedGroups: [
    'Grupos que se quitaron después',
    (count: number) => `la retirada de ${counted(count, 'grupo')}`,
  ],
  unread: [
    'No se pueden leer aquí, pero se conservan',
    (count: number) => `${counted(count, 'registro')} que esta versión no puede leer`,
  ],
} satisfies Record<string, [string, (count: number) => string]>

const phrases = (counts: readonly (readonly [keyof typeof KINDS, number])[]): string[] =>
  counts.map(([kind, count]) => KINDS[kind][1](count))

export const importing = {
  fromFile: 'Importar copia',
  fromCode: 'Pegar un código',
  fromOtherGame: 'Estadísticas de otro juego',
  readingFile: 'Leyendo el archivo…',
  fileNotRead: 'El navegador no ha podido leer ese archivo.',
  nothingChanged: 'No ha cambiado nada.',

  paste: {
    title: 'Pega tu historial',
    whereFrom: () => (
      <>
        Donde tengas tu historial, abre los Ajustes de Fivefold, elige <b>Más opciones</b>, luego{' '}
        <b>Pasar a otro dispositivo</b>, y copia el código.
      </>
    ),
    code: 'Código',
    placeholder: 'fivefold-1-…',
    clipboardShut: 'Este navegador no deja leer el portapapeles. Pega en el campo.',
    continue: 'Continuar',
    fromClipboard: 'Pegar del portapapeles',
  },

  preview: {
    title: '¿Añadir este historial?',
    exportedOn: (day) => `Exportado el ${dates.long(day)}.`,
    promise: 'Ninguna partida de este dispositivo se borra ni empeora.',
    comparing: 'Comparándolo con este dispositivo…',
    addsRounds: (count) => `Añade ${counted(count, 'partida')}.`,
    adds: (counts) => `Añade ${and(phrases(counts))}.`,
    changesStats: 'Cambia tus estadísticas de otro juego.',
    nothingNew: 'No trae nada nuevo para este dispositivo.',
    roundsOf: (variant, mode) => `${variant}, ${names.mode[mode]}`,
    others: (kind) => KINDS[kind][0],
    bringsStats: ({ played, streak }) =>
      `Trae estadísticas de otro juego: ${counted(played, 'partida')}, racha de ${streak}.`,
    alreadyHere: (rounds) => `Ya tienes aquí ${counted(rounds, 'partida')}.`,
    leftOut(records, isStatsDamaged) {
      const parts = [
        records > 0 && counted(records, 'registro'),
        isStatsDamaged && 'sus estadísticas de otro juego',
      ]
      return `Se omite lo dañado: ${and(parts.filter((part) => part !== false))}.`
    },
    mayCountTwice:
      'Si las estadísticas que escribiste aquí eran las de Fivefold, estas partidas contarían dos veces.',
    whichStats: 'Los dos tienen estadísticas de otro juego. ¿Cuáles se quedan?',
    choices: { here: 'Conservar las de aquí', backup: 'Usar las de la copia', none: 'Quitar las de aquí' },
    outcome: ({ streak, bestStreak, played }) =>
      `Tu racha será de ${number(streak)} y la mejor, de ${number(bestStreak)}, con ${counted(played, 'partida')}.`,
    useSettings: 'Usar sus ajustes',
    settingsDiffer: 'Son distintos de los de aquí.',
    confirm: 'Importar',
    adding: 'Añadiéndolo…',
  },

  imported(newRounds, others, tookStats, tookSettings) {
    const parts = [
      newRounds > 0 && counted(newRounds, 'partida nueva', 'partidas nuevas'),
      ...phrases(others),
      tookStats && 'las estadísticas de otro juego',
      tookSettings && 'los ajustes',
    ].filter((part) => part !== false)
    return parts.length > 0 ? `Has importado ${and(parts)}.` : 'Importado: ya estaba todo aquí.'
  },
  statsRemoved: 'Se han quitado las estadísticas que escribiste aquí.',
  stopped: (cause) =>
    cause === 'erased'
      ? 'La importación se ha detenido: el historial se borró en otra pestaña.'
      : `Solo se ha importado una parte: ${CAUSES[cause]}. Impórtalo de nuevo para añadir el resto.`,

  fault(fault): string {
    switch (fault.kind) {
      case 'empty':
        return 'Eso está vacío.'
      case 'too-large':
        return `Eso pasa de ${fault.limit} MB, el límite de una copia, comprimida o no.`
      case 'foreign':
        return 'Eso no es una copia de Fivefold. El archivo se llama fivefold-backup-…, y un código empieza por fivefold-1-.'
      case 'zip':
        return 'Eso es un zip, no una copia de Fivefold. Descomprímelo y elige la copia que hay dentro.'
      case 'rich-text':
        return 'Esa copia se guardó como texto enriquecido (RTF). Guárdala otra vez como texto sin formato.'
      case 'puzzle-link':
        return 'Eso es el enlace de un reto, no una copia. Ábrelo con Pegar, en Hoy.'
      case 'cut-file':
        return 'Esa copia está cortada: le falta el final. Expórtala o envíala de nuevo.'
      case 'damaged-file':
        return 'Esa copia está dañada: se modificó después de exportarla. Expórtala o envíala de nuevo.'
      case 'cut-code':
        return `Ese código está cortado: tiene ${fault.expected ? `${number(fault.found)} de sus ${number(fault.expected)} caracteres` : 'solo el principio'}. Cópialo entero, o usa un archivo.`
      case 'damaged-code':
        return 'Ese código está dañado: una parte falta o ha cambiado. Cópialo otra vez, o usa un archivo.'
      case 'newer':
        return 'Esa copia es de una versión más nueva de Fivefold. Actualiza esta y vuelve a intentarlo.'
      case 'too-deep':
        return `Eso tiene más de ${fault.limit} niveles de corchetes, el límite de una copia o unas estadísticas.`
      case 'too-many-values':
        return `Eso tiene más de ${number(fault.limit)} valores, el límite de una copia o unas estadísticas.`
    }
  },
} satisfies Text['importing']
