import type { Rule } from '../../core/rules.ts'
import type { Text } from '../text.ts'
import { and, caps, copies, counted, nor, number, ordinal, remaining, sentence } from './grammar.ts'
import { names } from './names.ts'

/** "la fila 2", "las filas 1 y 3". */
export const rowList = (rows: readonly number[]) =>
  `${rows.length > 1 ? 'las filas' : 'la fila'} ${and(rows.map((row) => row + 1))}`

const ruleLine: Record<Rule, string> = {
  free: 'Vale cualquier palabra, sin repetir.',
  hard: 'Una letra hallada va en las filas de abajo.',
  strict: 'La letra descartada no vuelve, y la hallada va en las filas de abajo.',
}

export const reverse = {
  task: 'Busca palabras que den estas pistas.',
  ruleLine,
  namedRule: (rule) => (
    <>
      <b>{names.rule[rule]}:</b> {ruleLine[rule]}
    </>
  ),

  tools: {
    level: (rule) => `Nivel ${names.rule[rule]}`,
    undo: 'Deshacer',
    hint: 'Ayuda',
    giveUp: 'Rendirse',
    showClock: 'Mostrar el reloj',
    hideClock: 'Ocultar el reloj',
    clearRows: (count): string => (count > 1 ? 'Vaciar filas' : 'Vaciar fila'),
    reportWord: 'Avisar',
    reportScoring: 'Avisar de un error en las pistas',
  },

  spoken: {
    board: 'Tablero',
    answerRow: (answer) => `La respuesta, ${caps(answer)}`,
    row: (row, word, isPlaying, isPicked) =>
      `Fila ${row + 1}, ${word ? caps(word) : isPlaying ? 'vacía' : 'revelada'}${isPicked ? ', elegida' : ''}`,
    spentKey: (row) => `gastada en la fila ${row + 1}`,
    rowsLeft: (count, answer) => `${remaining(count, 'fila')} por llenar para ${caps(answer)}.`,
    holds: (row, word) => `En la fila ${row + 1} está ${caps(word)}.`,
    needs: (row, clues) =>
      `La fila ${row + 1} pide: ${clues.map((clue) => names.clue[clue].toLowerCase()).join(', ')}.`,
    solved: 'Resuelto. Todas las filas encajan.',
    gaveUp: (solution) => `Te has rendido. Una solución: ${caps(solution.join(', '))}.`,
  },

  fits: (word, row) => `${caps(word)} encaja en la fila ${row + 1}.`,
  moved: (word, row) =>
    `${caps(word)} da las pistas de la fila ${row + 1}, y ahí ha ido. Toca una fila para elegirla.`,
  noFit: (word, clues) => (
    <>
      No encaja: {caps(word)} da {clues}
    </>
  ),
  answerHas(answer, { rightThere, elsewhere, lacking, usedUp }) {
    const parts = [
      rightThere.length > 0 && `tiene ${and(rightThere.map(caps))} justo ahí`,
      elsewhere.length > 0 && `tiene ${and(elsewhere.map(caps))} en otro sitio`,
      lacking.length > 0 && `no tiene ${nor(lacking.map(caps))}`,
      usedUp.length > 0 && `no tiene más ${nor(usedUp.map(caps))}`,
    ]
    return `${caps(answer)} ${parts.filter(Boolean).join('; ')}.`
  },
  put: (answer, positions) =>
    `Pon ${and(positions.map((at) => `la ${caps(answer.charAt(at))} en ${ordinal(at)}`))} posición.`,

  clash({ breach, later }, words): string {
    if (breach.kind === 'repeated-word')
      return `${caps(breach.word)} no puede estar en ${rowList([breach.row, later])}.`
    const [upper, lower] = [breach.row, later].map((row) => `${caps(words[row] ?? '')} (fila ${row + 1})`)
    const letter = caps(breach.letter)
    switch (breach.kind) {
      case 'moved-letter':
        return `${upper} muestra que la ${letter} es la ${ordinal(breach.position)}, pero ${lower} no la deja ahí.`
      case 'ruled-out-place':
        return `${upper} muestra que la ${letter} no es la ${ordinal(breach.position)}, pero ${lower} la pone ahí.`
      case 'too-few-copies':
        return breach.copies > 1
          ? `${upper} encuentra ${copies(breach.copies, letter)}, pero ${lower} tiene menos.`
          : `${upper} encuentra la ${letter}, pero ${lower} no la usa.`
      case 'too-many-copies':
        return breach.copies > 0
          ? `${upper} muestra que solo hay ${copies(breach.copies, letter)}, pero ${lower} tiene más.`
          : `${upper} descarta la ${letter}, pero ${lower} la usa.`
    }
  },

  hints: {
    cleared: (rows) => `Has vaciado ${rowList(rows)}.`,
    letter: (letter, position, row) =>
      `Prueba la ${caps(letter)} en la ${ordinal(position)} casilla de la fila ${row + 1}. Otra ayuda da la palabra.`,
    soFarSoGood: 'Vas bien: tus filas se pueden completar.',
    needsRareWord: 'Se puede completar, pero solo con una palabra rara.',
    changeRows: (rows) => `Cambia ${rowList(rows)} y bastarán palabras comunes.`,
    nextHelps: 'La siguiente ayuda es para una fila vacía.',
    deadEnd(rows, words, stranded) {
      const result =
        stranded === undefined
          ? 'no se pueden llenar las filas vacías'
          : `nada encaja en la fila ${stranded + 1}`
      return `${sentence(rowList(rows))} no ${rows.length > 1 ? 'tienen' : 'tiene'} salida: con ${and(words.map(caps))} ahí, ${result}.`
    },
    none: 'No hay ayuda posible: ninguna palabra de las que Fivefold sugiere resuelve este reto.',
    noSolver: 'No se ha podido iniciar el buscador. Conéctate, recarga y vuelve a intentarlo.',
  },

  givingUp: {
    title: '¿Te rindes?',
    warning:
      'Verás una solución, y la partida cuenta como perdida. Resolverlo con ayudas sigue siendo ganar.',
    cancel: 'Seguir jugando',
    confirm: 'Rendirme y ver una solución',
  },

  levels: {
    title: 'Niveles',
    practiceTitle: 'Nuevo reto',
    warmUp: (rule) => `Ensayo: ${names.rule[rule]}`,
    print: 'Imprimir este reto',
    unfinished: 'Sin terminar',
    solvedIn: (time) => `Resuelto en ${time}`,
    gaveUp: 'Te rendiste',
  },

  spoiler: {
    title: 'Ojo, spoiler',
    warning: (isToday) =>
      `Este reto muestra la respuesta del Adivina de ${isToday ? 'hoy' : 'ayer'}, que no has terminado. Juégalo primero, y su resultado te traerá de vuelta.`,
    playFirst: (puzzle) => `Jugar el diario ${puzzle}`,
    showAnyway: 'Verlo igualmente',
  },

  result: {
    solved: (time, rule) => `Resuelto en ${time} · ${names.rule[rule]}`,
    oneSolution: 'Esta es una solución',
    noSolution: 'Este no tiene solución',
    solutions: 'Soluciones',
    changeLevel: 'Otro nivel',
    rarity: 'Rareza',
    rarest: (word) => `la más rara: ${caps(word)}`,
    noOwnWord: 'ninguna es tuya',
    yourBest: 'Tu récord',
    noHints: 'Sin ayudas',
    hints: (count) => counted(count, 'ayuda'),
    bestAndUsual: (best, usual) => `mejor ${best}, normal ${usual}`,
    usual: (usual) => `normal ${usual}`,
    firstTime: 'un tiempo que batir',
    allYourOwn: 'todo mérito tuyo',
    noStar: 'sin ellas, estrella',
    yours: 'Las tuyas',
    theirs: (matched) => `Las suyas (${matched > 0 ? `${number(matched)} en común` : 'ninguna igual'})`,
    oneWay: 'Una forma',
    anotherWay: 'Otra forma',
  },

  byLevel: {
    title: 'Por nivel',
    columns: { level: 'Nivel', won: 'Ganadas', unaided: 'Sin ayuda', best: 'Mejor', usual: 'Normal' },
    times: 'Los tiempos son de partidas sin ayudas.',
    oneStreak: 'Ganar en cualquier nivel mantiene la racha.',
  },

  worksheet: {
    title: (puzzle) => (puzzle ? `Fivefold Al revés n.º ${puzzle}` : 'Fivefold Al revés'),
    task: (answer) => (
      <>
        La respuesta es <b>{caps(answer)}</b>. Escribe en cada fila una palabra de cinco letras que dé justo
        sus pistas.
      </>
    ),
    correct: (answer) => `La letra está en este sitio en ${caps(answer)}.`,
    present: (answer) => `Está en ${caps(answer)}, en otro sitio.`,
    absent: (answer) => `No está en ${caps(answer)}, u otras casillas de la fila ya las han usado todas.`,
    rule: (rule, answer) => (
      <>
        <b>{names.rule[rule]}.</b>{' '}
        {
          {
            free: 'Vale cualquier palabra, mientras no se repita.',
            hard: 'Las palabras no se repiten, y una letra hallada en una fila va en todas las de abajo.',
            strict: `Una letra que ${caps(answer)} no tiene se usa en una fila como mucho. Una letra hallada en una fila va en todas las de abajo, y nunca vuelve a un sitio donde no fue ✓. Solo una fila puede llevarla de más.`,
          }[rule]
        }
      </>
    ),
    crossOff: 'Tacha cada letra que gastes:',
  },
} satisfies Text['reverse']
