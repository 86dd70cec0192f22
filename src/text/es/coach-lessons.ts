import type { Breach } from '../../core/rules.ts'
import type { Lesson } from '../../worker/guess-jobs.ts'
import { and, caps, copies, counted, number, numberWord, ordinal, percent } from './grammar.ts'

/** With hindsight the coach also counts an answer that is not a likely one, so it must not call the words that. */
export const nounOf = (hindsight: boolean): [one: string, other: string] =>
  hindsight ? ['respuesta', 'respuestas'] : ['respuesta probable', 'respuestas probables']

export function ignoredClue(breach: Breach): string {
  const row = `La fila ${breach.row + 1}`
  switch (breach.kind) {
    case 'repeated-word':
      return `${row} ya había probado ${caps(breach.word)}.`
    case 'moved-letter':
      return `${row} había mostrado que la ${caps(breach.letter)} es la ${ordinal(breach.position)}.`
    case 'ruled-out-place':
      return `${row} había mostrado que la ${caps(breach.letter)} no es la ${ordinal(breach.position)}.`
    case 'too-few-copies':
      return `${row} había mostrado que hay al menos ${copies(breach.copies, breach.letter)}.`
    case 'too-many-copies':
      return `${row} había mostrado que ${breach.copies > 0 ? 'solo' : 'no'} hay ${copies(breach.copies, breach.letter)}.`
  }
}

const finer = ({ better, groups, betterGroups }: Extract<Lesson, { betterGroups: number }>) =>
  `${caps(better)} distingue más palabras: puede dar ${number(betterGroups)} filas de pistas distintas, y la tuya, ${number(groups)}.`

export function lesson(lesson: Lesson, hindsight: boolean): string {
  const [one, other] = nounOf(hindsight)
  const many = (count: number): string => counted(count, one, other)
  const split = (among: number, groups: number): string =>
    groups === among
      ? `cada una de las ${many(among)} le da pistas distintas`
      : `las ${many(among)} le dan ${number(groups)} filas de pistas distintas`
  const fewHad = (holders: number, among: number): string =>
    `${holders === 0 ? 'Ninguna' : `Solo ${number(holders)}`} de las ${many(among)} ${holders > 1 ? 'tenían' : 'tenía'}`
  switch (lesson.kind) {
    case 'only-word':
      return 'No encajaba ninguna otra palabra de la lista.'
    case 'last-answer':
      return `La única ${one} que quedaba.`
    case 'well-chosen-win':
      return lesson.among === 2
        ? `Quedaban dos ${other}: una moneda al aire, y acertaste.`
        : `Una de ${many(lesson.among)}, y un buen intento aunque hubiera fallado.`
    case 'fair-try':
      return `Un intento razonable: era una de ${many(lesson.among)}.`
    case 'good-probe':
      return `No podía ganar, pero merecía una fila: ${split(lesson.among, lesson.groups)}.`
    case 'good-split':
      return lesson.groups === lesson.among
        ? `Bien elegida: ${split(lesson.among, lesson.groups)}.`
        : `Bien elegida: con cualquier pista, dejaba como mucho ${number(lesson.largest)} de las ${many(lesson.among)}.`
    case 'nothing-to-offer':
      return 'El entrenador no tiene una palabra mejor.'
    case 'rarer-words':
      return `No encajaba ninguna respuesta probable. Entre las palabras más raras que sí, ${lesson.isFault ? 'este no era el mejor intento' : 'este fue un buen intento'}.`
    case 'ignored-clue':
      return ignoredClue(lesson.breach)
    case 'unlikely-answer':
      return `${caps(lesson.word)} encajaba con las pistas, pero no es una respuesta probable: quedan fuera las palabras y formas raras y, en inglés, los plurales y los pasados.`
    case 'look-alikes':
      return `Con ${many(lesson.among)} como ${caps(lesson.shape)}, prueba varias letras a la vez: ${caps(lesson.better)} prueba ${and(lesson.letters.map(caps))}.`
    case 'risked-loss':
      return `${lesson.areRowsRunningOut ? 'Con pocas filas, lo primero es asegurar' : 'Mira más allá'}: aunque siguiera el entrenador, esto pierde el ${percent(1 - lesson.winChance)} de las veces. ${caps(lesson.better)} es más segura.`
    case 'repeated-letter':
      return `${fewHad(lesson.holders, lesson.among)} una segunda ${caps(lesson.letter)}: mejor prueba una letra nueva.`
    case 'rare-letter':
      return `${fewHad(lesson.holders, lesson.among)} la ${caps(lesson.letter)}, así que esa casilla sirvió de poco.`
    case 'telling-letter':
      return `Convenía probar la ${caps(lesson.letter)}: estaba en ${number(lesson.holders)} de las ${many(lesson.among)}, y cualquier pista suya descarta muchas.`
    case 'vowel-heavy':
      return `Con ${numberWord(lesson.vowels)} vocales queda poco sitio para consonantes. ${finer(lesson)}`
    case 'more-groups':
      return finer(lesson)
    case 'easier-groups':
      return `Distingue al menos tantas palabras como ${caps(lesson.better)}, pero las que deja cuesta más rematarlas.`
  }
}
