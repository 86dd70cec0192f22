import type { Text } from '../text.ts'
import { dates } from './dates.ts'
import { names } from './names.ts'

export const app = {
  title: (page) => `${page} · Fivefold`,
  loading: 'Cargando…',
  notNow: 'Ahora no',

  header: {
    name: 'Fivefold',
    places: 'Secciones',
    pages: {
      today: 'Hoy',
      friends: 'Amigos',
      coach: 'Análisis',
      stats: 'Cifras',
      help: 'Ayuda',
      settings: 'Ajustes',
    },
    dated: (mode, number) => `${names.mode[mode]} ${number}`,
    rule: (rule) => `Modo ${names.rule[rule]}`,
    update: ['Actualizar', ' a la nueva versión'],
    readyOffline: 'Listo sin red',
  },

  problems: {
    playToday: 'Jugar el reto de hoy',
    crashTitle: 'Algo ha fallado',
    crash: (error) => `Fivefold ha tenido un fallo. Lo que habías jugado está guardado. (${error})`,
    noPage: (typed) => `Fivefold no tiene ninguna página llamada «${typed}».`,
    noDate: (typed) => `«${typed}» no es una fecha del calendario. Las fechas son así: 2026-03-14.`,
    badLinkTitle: 'Este enlace no se abre',
    unreadTitle: 'Sin cargar',
    unread: 'Ahora no se puede leer esa partida.',
    noRoundTitle: 'No existe esa partida',
    noRound: 'Esa partida no consta en este dispositivo.',
    clockTitle: 'Revisa tu reloj',
    clock: (today, first) =>
      `Según este dispositivo es ${dates.long(today)}. El primer reto fue el ${dates.long(first)}. La Práctica sí funciona.`,
    tooEarlyTitle: 'Demasiado atrás',
    tooEarly: (day, first) => `El ${dates.long(day)} no hubo reto. El primero fue el ${dates.long(first)}.`,
    notOutTitle: 'Aún no ha salido',
    notOut: (day) => `El reto del ${dates.long(day)} se abre ese día, a medianoche UTC.`,
  },
} satisfies Text['app']
