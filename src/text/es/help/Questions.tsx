import type { VNode } from 'preact'
import type { Word } from '../../../core/word.ts'
import {
  Example,
  Fold,
  helpHref,
  Mark,
  pageHref,
  ReportButton,
  ScoredRow,
} from '../../../pages/help/parts.ts'

const PERRO = 'perro' as Word

export function Questions(): VNode {
  return (
    <div>
      <Fold title="¿Se puede repetir una letra?">
        <p>Sí. Y encontrar una no descarta que haya otra.</p>
        <Example answer={PERRO}>
          <ScoredRow guess={'corte' as Word} answer={PERRO} />
          <p class="example-remark">CORTE encuentra una R. Nada te dice que PERRO tiene otra.</p>
        </Example>
      </Fold>
      <Fold title="¿Por qué una misma letra tiene dos pistas distintas?">
        <p>
          Tu intento puede llevarla más veces que la respuesta, y las que sobran reciben{' '}
          <Mark clue="absent" />. Mira <a href={helpHref('repeated-letters')}>Letras repetidas</a>.
        </p>
      </Fold>
      <Fold title="¿Y las tildes y la Ñ?">
        <p>
          Las tildes y la diéresis no cuentan: ÁRBOL se escribe ARBOL, y la respuesta se muestra con su tilde.
          La Ñ es una letra distinta de la N, así que AÑEJO y ANEJO son dos palabras.
        </p>
      </Fold>
      <Fold title="¿Por qué no acepta mi palabra?">
        <p>
          Puede que la hayas escrito bien. A la lista le faltan algunas formas regionales o raras, y casi
          todos los nombres propios. Toca «Avisar» junto al mensaje para pedirla.
        </p>
        <p>Difícil y Estricto también rechazan una palabra que ignore una pista, y dicen cuál.</p>
      </Fold>
      <Fold title="¿Qué cuesta un fallo?">
        <p>
          Uno de tus seis intentos. Una palabra rechazada no cuesta nada. En Al revés, puedes probar cuanto
          quieras.
        </p>
      </Fold>
      <Fold title="¿Puede ser un plural la respuesta?">
        <p>
          Las respuestas de Fivefold son palabras comunes, no simples plurales como CASAS ni verbos
          conjugados. Aun así puedes jugarlos, y el reto de un amigo puede esconder cualquier cosa.
        </p>
      </Fold>
      <Fold title="¿Cómo lo hago más difícil?">
        <p>
          Elige Difícil o Estricto en <a href={pageHref('settings')}>Ajustes</a> antes de tu primer intento.
          Son las mismas <a href={helpHref('reverse')}>reglas que en Al revés</a>. Un resultado compartido
          lleva * en Difícil y ** en Estricto.
        </p>
      </Fold>
      <Fold title="¿Cómo mejoro?">
        <p>
          Al acabar una partida de Adivina, toca «Entrenador». Separa la habilidad de la suerte y te enseña
          una palabra mejor. Con el tiempo, <a href={helpHref('coach')}>el entrenador</a> también señala la
          costumbre que más te cuesta.
        </p>
      </Fold>
      <Fold title="¿Por qué ya es mañana?">
        <p>
          El reto diario sigue la fecha UTC, para que sea el mismo en todo el mundo. Mira{' '}
          <a href={helpHref('daily')}>cuándo cambia para ti</a>.
        </p>
      </Fold>
      <Fold title="¿Cómo cambio el idioma?">
        <p>
          Elígelo en <a href={pageHref('settings')}>Ajustes</a>, en «Idioma», y las palabras del juego cambian
          con él. Para elegirlas aparte, abre allí «Jugar con palabras de otro idioma». Las palabras de cada
          idioma tienen sus retos, estadísticas y rachas.
        </p>
      </Fold>
      <Fold title="¿Funciona sin conexión?">
        <p>Sí, entero, en cuanto tu primera visita diga «Listo sin red».</p>
      </Fold>
      <Fold title="Una palabra o una pista parece errónea. ¿A quién aviso?">
        <p>
          En una partida de Adivina, toca la casilla y luego la bandera. O escribe desde aquí. Verás todo lo
          que lleva el aviso antes de enviarlo.
        </p>
        <ReportButton report={{ kind: 'contact' }}>Escribir un aviso</ReportButton>
      </Fold>
    </div>
  )
}
