import type { VNode } from 'preact'
import { score } from '../../../core/score.ts'
import type { Word } from '../../../core/word.ts'
import { Example, makerHref, pageHref, TileBoard, WantedRow } from '../../../pages/help/parts.ts'

const HOUSE = 'house' as Word
const GUESSES = ['crane', 'those'] as Word[]

export function Making(): VNode {
  return (
    <>
      <section class="card stack">
        <h2>A word to guess</h2>
        <p>
          Pick any five letters, or four to seven in English, even a name. If you like, add a clue and your
          name for the start, and a message for the end. The link does not show the word.
        </p>
        <a class="button primary" href={makerHref('guess')}>
          Make a Guess puzzle
        </a>
      </section>
      <section class="card stack">
        <h2>A grid to reverse</h2>
        <p>
          Give an answer. Then paint the tiles, type words, or paste a grid. You get a link only once it can
          be solved.
        </p>
        <a class="button primary" href={makerHref('reverse')}>
          Make a Reverse puzzle
        </a>
      </section>

      <h2>For a class</h2>
      <p>
        Press “QR code” under your link. It fills the screen and hides your word, so open it before you turn
        on the projector.
      </p>

      <h2>Guess my guesses</h2>
      <p>A finished round of Guess becomes a Reverse puzzle in one tap.</p>
      <Example answer={HOUSE}>
        <TileBoard label="What your friend sees">
          {GUESSES.map((guess, row) => (
            <WantedRow key={guess} label={`Row ${row + 1}`} clues={score(guess, HOUSE)} answer={HOUSE} />
          ))}
        </TileBoard>
        <p class="example-remark">
          Your friend sees only this. At the end, they learn that you played{' '}
          {GUESSES.map((guess) => guess.toUpperCase()).join(' and ')}.
        </p>
      </Example>

      <h2>Got a link?</h2>
      <p>
        Tap it, or copy it and tap <a href={pageHref('open')}>Paste</a>. The whole puzzle is inside the link,
        so nothing is uploaded. These rounds are saved, but never touch your streak.
      </p>
    </>
  )
}
