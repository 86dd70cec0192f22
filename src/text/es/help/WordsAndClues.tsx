import type { VNode } from 'preact'
import type { Word } from '../../../core/word.ts'
import { AskWhy, ClueKey, pageHref } from '../../../pages/help/parts.ts'

export function WordsAndClues(): VNode {
  return (
    <>
      <AskWhy answer={'plato' as Word} guesses={['tapas', 'alero', 'plato'] as Word[]} />
      <ClueKey
        details={{
          correct: 'La respuesta tiene esta letra, justo aquí.',
          present: 'La respuesta tiene esta letra, en otro sitio.',
          absent: 'La respuesta no tiene esta letra, o tus otras casillas ya las han gastado todas.',
        }}
      />
      <p class="quiet small">
        Casi todo el mundo las llama verde, amarillo y gris. Con Alto contraste, en{' '}
        <a href={pageHref('settings')}>Ajustes</a>, son naranja, azul y gris. Los símbolos nunca cambian.
      </p>
      <h2>Cómo jugar una palabra</h2>
      <ol>
        <li>Llena la fila: toca las letras, o escríbelas con un teclado.</li>
        <li>Pulsa Enviar. Hasta entonces, Borrar quita una letra.</li>
        <li>Lee las pistas y prueba otra vez. Tienes seis intentos.</li>
      </ol>
      <p>
        Cada tecla muestra la mejor pista que ha recibido su letra. Una palabra demasiado corta, o que no está
        en la lista, no gasta ningún intento.
      </p>
    </>
  )
}
