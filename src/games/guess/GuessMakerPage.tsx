import type { VNode } from 'preact'
import { useId, useRef, useState } from 'preact/hooks'
import { guessCode, type MakerText, messageLength, TEXT_LIMITS } from '../../core/guess-code.ts'
import type { GuessPuzzle } from '../../core/guess-round.ts'
import { LENGTHS, lengthOf, readWordOfLength } from '../../core/word.ts'
import { kept, keptField } from '../../platform/kept.ts'
import { BringBack } from '../../play/BringBack.tsx'
import { MadeLink } from '../../play/ShareButtons.tsx'
import { usePack } from '../../play/use-pack.ts'
import { customHref } from '../../routing/routes.ts'
import { Page } from '../../ui/Page.tsx'
import { WordField } from '../../ui/WordField.tsx'
import { counted, numberWord } from '../../ui/wording.ts'

const FIELDS: Record<MakerText, { label: string; noun: string; shown: string }> = {
  clue: { label: 'Clue', noun: 'clue', shown: 'Shown from the start.' },
  maker: { label: 'Your name', noun: 'name', shown: 'Shown from the start.' },
  message: { label: 'Message', noun: 'message', shown: 'Shown when the round ends.' },
}

const keptName = (field: MakerText | 'word'): string => `guess-maker/${field}`
const written = (field: MakerText): string => kept(keptName(field)).trim()
const charactersLeft = (field: MakerText): number => TEXT_LIMITS[field] - messageLength(written(field))

export function GuessMakerPage(): VNode {
  const [text, setText] = keptField(keptName('word'))
  const [isSubmitted, setIsSubmitted] = useState(false)
  const outcome = useRef<HTMLDivElement>(null)
  const read = readWordOfLength(text, LENGTHS)
  const fits = (['clue', 'maker', 'message'] as const).every((field) => charactersLeft(field) >= 0)
  const puzzle = read.kind === 'word' &&
    fits && { answer: read.word, clue: written('clue'), maker: written('maker'), message: written('message') }

  return (
    <Page
      width="wide"
      title="Make a Guess puzzle"
      lead="Pick a word of four to seven letters for a friend or a class. The link does not show it."
    >
      <div class="columns">
        <form
          class="stack"
          onSubmit={(event) => {
            event.preventDefault()
            setIsSubmitted(true)
            if (puzzle) outcome.current?.scrollIntoView({ block: 'nearest' })
          }}
        >
          <WordField
            label="Secret word"
            lengths={LENGTHS}
            text={text}
            isSubmitted={isSubmitted}
            onInput={(next) => {
              setText(next)
              setIsSubmitted(false)
            }}
          />
          <TextField field="clue" />
          <TextField field="maker" />
          <TextField field="message" />
          {/* Without a submit button, Enter does nothing in a form of several fields. */}
          <button type="submit" hidden />
        </form>
        <div ref={outcome} class="stack">
          <p class="small" role="status">
            {puzzle && <Appraisal puzzle={puzzle} />}
          </p>
          {puzzle ? (
            <MadeLink href={customHref('guess', guessCode(puzzle))} />
          ) : (
            <p class="quiet small">Your link will appear here, to share or to show as a QR code.</p>
          )}
          <BringBack game="guess" />
        </div>
      </div>
    </Page>
  )
}

/** What the maker should know before sending it. */
function Appraisal({ puzzle: { answer, clue = '' } }: { puzzle: GuessPuzzle }): VNode {
  const words = usePack(lengthOf(answer))
  const word = answer.toUpperCase()
  const isUnlisted = typeof words === 'object' && !words.isAccepted(answer)
  return (
    <>
      {isUnlisted
        ? `${word} is not in the word list. It will be accepted in this puzzle, and your friend is warned first.`
        : `Your link is for ${word}: ${numberWord(answer.length)} letters, six guesses.`}
      {clue.toLowerCase().includes(answer) && <b> The clue holds the word itself.</b>}
    </>
  )
}

function TextField({ field }: { field: MakerText }): VNode {
  const [text, setText] = keptField(keptName(field))
  const id = useId()
  const { label, noun, shown } = FIELDS[field]
  const left = charactersLeft(field)
  const shared = {
    id,
    class: 'input',
    dir: 'auto',
    value: text,
    'aria-invalid': left < 0,
    'aria-describedby': `${id}-count`,
    onInput: (event: { currentTarget: { value: string } }) => setText(event.currentTarget.value),
  } as const
  return (
    <div class="field">
      <label for={id}>{label} (optional)</label>
      {field === 'message' ? <textarea {...shared} rows={2} /> : <input {...shared} autocomplete="off" />}
      {left < 0 ? (
        <p key="error" id={`${id}-count`} class="error small" role="alert">
          A {noun} can have at most {TEXT_LIMITS[field]} characters, and this has {TEXT_LIMITS[field] - left}.
        </p>
      ) : (
        <p id={`${id}-count`} class="quiet small">
          {shown} {counted(left, 'character')} left.
        </p>
      )}
    </div>
  )
}
