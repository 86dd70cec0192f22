import type { VNode } from 'preact'
import type { Word } from '../../../core/word.ts'
import { AskWhy, ClueKey, HOME, helpHref, pageHref, practiceHref } from '../../../pages/help/parts.ts'

export function HowToPlay(): VNode {
  return (
    <>
      <AskWhy answer={'llave' as Word} guesses={['larga', 'llave'] as Word[]} />
      <ClueKey details={{ absent: 'No está en la palabra, o ya no quedan más.' }} />
      <a class="button primary" href={HOME}>
        Jugar el reto de hoy
      </a>
      <p>
        Escribe una palabra que llene la fila y pulsa Enviar. Un fallo gasta un intento; una palabra rechazada
        no gasta nada. Las tildes no cuentan, y la Ñ es una letra más.
      </p>
      <p>
        El <a href={helpHref('daily')}>reto diario</a> es el mismo para todo el mundo, y hay más en{' '}
        <a href={pageHref('today')}>Hoy</a>. La <a href={practiceHref('guess')}>Práctica</a> no tiene límite.
        Tu historial se guarda en este dispositivo, en <a href={pageHref('stats')}>Cifras</a>.
      </p>
    </>
  )
}
