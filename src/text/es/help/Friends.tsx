import type { VNode } from 'preact'
import { MAX_CHAT_FILE_BYTES, MAX_CHAT_PASTE_BYTES } from '../../../core/chat/league-results.ts'
import { MAX_REVERSE_ROWS } from '../../../core/reverse-round.ts'
import { pageHref } from '../../../pages/help/parts.ts'
import { numberWord } from '../grammar.ts'

export function Friends(): VNode {
  return (
    <>
      <section class="card stack">
        <h2>Añade el chat que ya tienes</h2>
        <p>
          Pega mensajes de WhatsApp, Discord, Slack, GroupMe, Telegram o Mensajes, o elige un chat exportado o
          una hoja de cálculo. Entre la charla se encuentran los resultados de La palabra del día, Wordle,
          Fivefold, Connections y otros juegos diarios. Añádelo cuantas veces quieras: solo entra lo nuevo, y
          siempre se puede deshacer.
        </p>
        <a class="button primary" href={pageHref('friends')}>
          Ir a Amigos
        </a>
      </section>

      <h2>Qué se guarda</h2>
      <p>
        De cada resultado: el nombre de quien lo envió, el juego, el número del reto, la puntuación, el modo y
        la cuadrícula. <b>Los mensajes no se guardan</b>, y no se sube nada. Las imágenes de un zip nunca se
        abren.
      </p>
      <p>Los grupos se quedan en este dispositivo. Van en tus copias, y «Borrarlo todo» los elimina.</p>

      <h2>Cómo funciona la tabla</h2>
      <ul>
        <li>Gana la media más baja. Una derrota cuenta como un intento más de los permitidos.</li>
        <li>
          Un día sin jugar no cuenta, salvo que elijas cuánto vale en «Editar grupo». Quien haya jugado menos
          de la mitad que quien más juega sale aparte, debajo.
        </li>
        <li>La mejor puntuación gana el día, y los empates lo comparten. Las semanas empiezan el lunes.</li>
        <li>Una racha son retos resueltos día tras día, hasta el último que hayas añadido.</li>
        <li>
          Al revés se ordena por ayudas, y luego por tiempo. Rendirse suma {numberWord(MAX_REVERSE_ROWS)}{' '}
          ayudas.
        </li>
        <li>Solo cuentan los retos diarios jugados sin ayuda. Los tuyos se suman solos.</li>
        <li>
          Si hay dos resultados de un reto, se guardan los dos y tú eliges. Hasta entonces cuenta el que tenga
          cuadrícula o, si no, el peor. Un resultado citado no es de quien lo cita.
        </li>
        <li>
          «Sobre seis» junta Wordle, sus parientes en otros idiomas y Adivina. Si hay varios en una fecha,
          cuenta su media.
        </li>
        <li>
          Los otros juegos siguen tu propia fecha. Un resultado que se adelanta más de un día espera a su
          fecha.
        </li>
      </ul>

      <h2>Semanas y palmarés</h2>
      <p>
        Una semana o un mes se gana cuando termina. Las flechas llevan a los anteriores, y al tocar a alguien
        ves sus duelos y sus victorias. «Compartir tabla» manda al chat una imagen de la tabla, con un enlace
        que puede abrir cualquiera.
      </p>

      <h2>Nombres</h2>
      <p>
        En «Editar grupo», elige a alguien para cambiarle el nombre, unir dos nombres, decir «Soy yo», ceder
        un resultado a otra persona, o quitar un resultado o a esa persona. Todo se puede deshacer, y se
        mantiene al añadir otra vez el chat.
      </p>

      <h2>Cada día</h2>
      <p>
        Copia los mensajes del día y toca Pegar. Los resultados de gente que el grupo ya conoce se añaden al
        momento, con opción de deshacer. Lo dudoso se muestra antes. Puedes pegar {MAX_CHAT_PASTE_BYTES / 1e6}{' '}
        MB, y un archivo admite {MAX_CHAT_FILE_BYTES / 1e6} MB de texto.
      </p>
      <p>
        En Android, comparte un mensaje o un chat exportado con la app instalada. En iPhone, elige Guardar en
        Archivos al exportar, y luego ábrelo con «Archivo del chat».
      </p>

      <h2>El enlace de la tabla</h2>
      <p>
        El enlace lleva dentro la tabla: los nombres, las últimas puntuaciones y las cuadrículas del último
        día, pero ningún número de teléfono. Quien lo tenga puede verlos, guardar el grupo, añadirle
        resultados y compartirlo de vuelta, sin que nada cuente dos veces.
      </p>

      <h2>Adivina sus intentos</h2>
      <p>
        Toca una cuadrícula de cinco letras para jugarla como un Al revés, y luego pregunta si eran esas sus
        palabras. En Wordle, escribes una vez la respuesta del día. Si una cuadrícula de Fivefold desvelara un
        reto diario abierto, antes te manda a jugarlo.
      </p>
    </>
  )
}
