import type { VNode } from 'preact'
import { closingTime, type Day, FIRST_DAY, puzzleNumber } from '../../../core/days.ts'
import { archiveHref, dailyHref, HOME, lastLevel, pageHref, practiceHref } from '../../../pages/help/parts.ts'
import { dates } from '../dates.ts'
import { atTime } from '../grammar.ts'

export function Daily({ today: day }: { today: Day }): VNode {
  const closing = new Date(closingTime(day)).toLocaleDateString('es', { weekday: 'long' })
  return (
    <>
      {day >= FIRST_DAY && (
        <section class="card stack">
          <h2>N.º {puzzleNumber(day)}</h2>
          <p>
            El reto de hoy es el del {dates.long(day)}. Cuenta para tu racha hasta el {closing}{' '}
            <b>{atTime(dates.time(closingTime(day)))}</b>, en tu hora.
          </p>
          <div class="actions">
            <a class="button primary" href={HOME}>
              Jugar Adivina
            </a>
            <a class="button" href={dailyHref(lastLevel())}>
              Jugar Al revés
            </a>
          </div>
        </section>
      )}
      <p>
        Cada juego tiene un reto diario, el mismo en todo el mundo. Sale a medianoche UTC, que en América es
        la tarde o la noche anterior. Allí, activa «Mi propia medianoche» en{' '}
        <a href={pageHref('settings')}>Ajustes</a> para seguir tu propia fecha.
      </p>

      <h2>Tus juegos</h2>
      <p>
        <a href={pageHref('today')}>Hoy</a> muestra los juegos de tu última semana, y los que fijes en «Más
        juegos». Cuando los terminas, un solo mensaje los comparte todos.
      </p>

      <h2>Rachas</h2>
      <p>
        Gana cada reto diario mientras está abierto, y tu racha crecerá. Sigue abierto en su fecha y en la
        siguiente, así que puedes recuperar el de ayer. Si una racha depende de él, aparece primero en Hoy. La
        racha se acaba con una derrota, o si un reto cierra sin ganarlo.
      </p>

      <h2>¿Quieres más?</h2>
      <p>
        La <a href={practiceHref('guess')}>Práctica</a> no tiene límite, y ofrece ayudas. El{' '}
        <a href={archiveHref('guess')}>Archivo</a> tiene todos los días anteriores. Cada uno lleva sus propias
        cifras, y no rompe ni arregla una racha.
      </p>

      <h2>Tu historial</h2>
      <p>
        Cada jugada se guarda al momento, en este navegador y este dispositivo. Lo verás todo en{' '}
        <a href={pageHref('stats')}>Cifras</a>. No hay cuenta, así que borrar los datos del navegador lo
        borra. Haz una copia, o pásalo a otro teléfono, en <a href={pageHref('settings')}>Ajustes</a>.
      </p>
    </>
  )
}
