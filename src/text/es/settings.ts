import type { Text } from '../text.ts'

export const settings = {
  title: 'Ajustes',
  notStored: 'El navegador no ha guardado ese cambio, así que solo dura hasta que cierres Fivefold.',

  playing: 'Juego',
  rule: 'Modo de Adivina',
  ruleDetail: {
    free: 'Cualquier palabra de la lista, digan lo que digan las pistas.',
    hard: 'Deja en su sitio cada letra acertada, y usa todas las que hayas encontrado.',
    strict: 'Cada intento debe cuadrar con todas las pistas, de modo que pueda ser la respuesta.',
  },
  ruleStays: 'Una partida conserva el modo con el que se jugó su primera fila.',
  keyboard: 'Teclado',
  keyboards: { qwerty: 'QWERTY', azerty: 'AZERTY', qwertz: 'QWERTZ' },
  enterKey: 'Tecla Enviar',
  enterSides: { left: 'Izquierda', right: 'Derecha' },
  haptics: { label: 'Vibración', detail: 'Un toque suave en cada tecla, si el teléfono lo permite.' },

  look: 'Aspecto',
  theme: 'Tema',
  themes: { system: 'Sistema', light: 'Claro', dark: 'Oscuro' },
  highContrast: { label: 'Alto contraste', detail: 'Pistas en naranja y azul, y líneas más marcadas.' },

  sharing: 'Al compartir',
  shareInWords: {
    label: 'Compartir con palabras',
    detail: 'Texto (en inglés) en vez de cuadros de colores, para lectores de pantalla.',
  },
  shareVerdict: {
    label: 'Compartir habilidad y suerte',
    detail: 'Añade las dos cifras del entrenador al compartir una partida de Adivina.',
  },

  app: {
    title: 'Esta app',
    checking: 'Mirando qué hay guardado en este dispositivo…',
    stored: 'Guardada en este dispositivo: todos los retos funcionan sin conexión.',
    notStored:
      'Aún no está guardada para jugar sin conexión. Hace falta una visita con red, y un navegador que deje guardar datos.',
    needsHttps:
      'Este navegador no puede guardar aquí la app para jugar sin conexión. Necesita una dirección https.',
    update: 'Recargar con la nueva versión',
    about: 'Acerca de',
  },
} satisfies Text['settings']
