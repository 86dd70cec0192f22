import type { HelpTopic } from '../../../pages/help/topic.ts'

export const HELP_TOPICS: readonly HelpTopic[] = [
  { slug: 'clues', title: 'Palabras y pistas', lead: 'Qué escribir, y qué te dicen las casillas.' },
  { slug: 'repeated-letters', title: 'Letras repetidas', lead: 'Por qué dos A pueden dar pistas distintas.' },
  { slug: 'lengths', title: 'Otras longitudes', lead: 'Cuatro, seis o siete letras, en inglés.' },
  { slug: 'reverse', title: 'Al revés', lead: 'Tienes la respuesta. Busca los intentos.' },
  {
    slug: 'reverse-solver',
    title: 'El buscador de Al revés',
    lead: 'Todas las palabras que caben tras una cuadrícula.',
  },
  { slug: 'strategy', title: 'Estrategia de Al revés', lead: 'Tres consejos, y un reto paso a paso.' },
  { slug: 'boards', title: 'Tableros', lead: 'Dos, cuatro u ocho palabras a la vez.' },
  { slug: 'daily', title: 'El reto de hoy', lead: 'Fechas, rachas, práctica y tu historial.' },
  { slug: 'friends', title: 'Amigos', lead: 'Una liga a partir del chat, y qué se guarda de él.' },
  { slug: 'coach', title: 'El entrenador', lead: 'Habilidad, suerte y la costumbre que más te cuesta.' },
  { slug: 'making', title: 'Crear un reto', lead: 'Para un amigo o una clase, y se envía con un enlace.' },
  { slug: 'questions', title: 'Preguntas frecuentes', lead: 'Respuestas breves, y cómo escribirnos.' },
]
