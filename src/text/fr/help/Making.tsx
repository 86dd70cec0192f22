import type { VNode } from 'preact'
import { score } from '../../../core/score.ts'
import type { Word } from '../../../core/word.ts'
import { Example, makerHref, pageHref, TileBoard, WantedRow } from '../../../pages/help/parts.ts'
import { and, caps } from '../grammar.ts'

const ROUTE = 'route' as Word
const GUESSES = ['matin', 'porte'] as Word[]

export function Making(): VNode {
  return (
    <>
      <section class="card stack">
        <h2>Un mot à deviner</h2>
        <p>
          Choisis cinq lettres (de quatre à sept en anglais), même un prénom. Si tu veux, ajoute un indice et
          ton nom pour le début, et un message pour la fin. Le lien ne montre pas le mot.
        </p>
        <a class="button primary" href={makerHref('guess')}>
          Créer un défi Devine
        </a>
      </section>
      <section class="card stack">
        <h2>Une grille à remonter</h2>
        <p>
          Donne une réponse. Puis colorie les cases, tape des mots ou colle une grille. Tu n’obtiens le lien
          que si le défi a une solution.
        </p>
        <a class="button primary" href={makerHref('reverse')}>
          Créer un défi À l’envers
        </a>
      </section>

      <h2>Pour une classe</h2>
      <p>
        Touche « QR code » sous ton lien. Il remplit l’écran et cache ton mot : ouvre-le avant d’allumer le
        projecteur.
      </p>

      <h2>Devine mes essais</h2>
      <p>D’un geste, une partie de Devine terminée devient un défi À l’envers.</p>
      <Example answer={ROUTE}>
        <TileBoard label="Ce que voit ton ami">
          {GUESSES.map((guess, row) => (
            <WantedRow key={guess} label={`Ligne ${row + 1}`} clues={score(guess, ROUTE)} answer={ROUTE} />
          ))}
        </TileBoard>
        <p class="example-remark">
          Ton ami ne voit que ça. À la fin, il apprend que tu as joué {and(GUESSES.map(caps))}.
        </p>
      </Example>

      <h2>Tu as reçu un lien ?</h2>
      <p>
        Touche-le, ou copie-le et touche <a href={pageHref('open')}>Coller</a>. Tout le défi tient dans le
        lien : rien n’est envoyé en ligne. Ces parties sont enregistrées, mais ne touchent jamais à ta série.
      </p>
    </>
  )
}
