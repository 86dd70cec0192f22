import type { ComponentChildren, VNode } from 'preact'
import { useId, useLayoutEffect, useState } from 'preact/hooks'
import { packGrid, unpackGrid } from '../../core/league/entry.ts'
import { WORD_LENGTH } from '../../core/word.ts'
import { keep, kept } from '../../platform/kept.ts'
import { wordsLanguage } from '../../platform/words-language.ts'
import { text } from '../../text/text.ts'
import { Alert } from '../../ui/Live.tsx'
import { enterCheck, useBackFromCheck } from '../back-to-coach.ts'
import { ScreenshotField } from '../screenshot/ScreenshotField.tsx'
import { fillGameForm, formRule, GAME_FORM, keptOriginalOf } from './game-form.ts'
import { useKeeping } from './keeping.tsx'
import { ReviewButton } from './ReviewButton.tsx'
import { SharedGrid } from './SharedGrid.tsx'
import { sharedResultIn } from './shared-result.ts'
import { partsOf, readGridRound, readTypedRound, type Typed, type TypingFault } from './typed-round.ts'
import { WordleDay } from './WordleDay.tsx'
import './GameForm.css'

function typed(): Typed {
  return {
    guesses: kept(GAME_FORM.guesses),
    answer: kept(GAME_FORM.answer),
    rule: formRule(),
    isLost: kept(GAME_FORM.lost) !== '',
  }
}

/** What is wrong with a share text that is still in the field, since it could not be taken as a grid. */
function sharedFault(guesses: string): TypingFault | undefined {
  const shared = sharedResultIn(guesses)
  if (!shared || shared.kind === 'result') return undefined
  return { field: 'guesses', message: text.coach.sharedGrid.faults[shared.kind] }
}

interface Props {
  readonly title: string
  /** A text from Paste, to take as if it were pasted into Guesses. */
  readonly pasted?: string | undefined
  /** What has become of the last screenshot. */
  readonly note?: ComponentChildren
  readonly children?: ComponentChildren
}

export function GameForm({ title, pasted, note, children }: Props): VNode {
  const t = text.coach.form
  const id = useId()
  const [fault, setFault] = useState<TypingFault>()
  const [wordle, setWordle] = useState<number>()
  const keeping = useKeeping()
  const grid = unpackGrid(kept(GAME_FORM.grid))
  const hasGrid = grid.length > 0
  useBackFromCheck(hasGrid ? () => keep(GAME_FORM.grid, '') : undefined)

  const takeGuesses = (guesses: string, isPasted: boolean): void => {
    // Half-typed, a heading is no share text yet.
    const shared = isPasted ? sharedResultIn(guesses) : undefined
    setFault(shared && sharedFault(guesses))
    if (shared?.kind === 'result') {
      enterCheck()
      setWordle(undefined)
      fillGameForm({
        guesses: shared.guesses,
        rule: shared.rule ?? formRule(),
        grid: packGrid(shared.grid),
        named: String(shared.wordle ?? ''),
      })
    }
    // Guesses that are typed afresh are another game.
    else if (guesses.length <= 1 && !hasGrid)
      fillGameForm({ guesses, answer: typed().answer, rule: formRule() })
    else keep(GAME_FORM.guesses, guesses)
  }
  useLayoutEffect(() => void (pasted && takeGuesses(pasted, true)), [])

  const submit = async (event: Event): Promise<void> => {
    event.preventDefault()
    const { guesses } = typed()
    if (sharedResultIn(guesses)) return takeGuesses(guesses, true)
    const read = hasGrid ? readGridRound(typed(), grid) : readTypedRound(typed())
    if ('message' in read) {
      setFault(read)
      document.getElementById(`${id}-${read.field}`)?.focus()
    } else await keeping.review(read, { wordle, editedFrom: await keptOriginalOf(read) })
  }
  const field = (name: TypingFault['field']) =>
    ({
      id: `${id}-${name}`,
      class: 'input',
      value: typed()[name],
      autoCapitalize: 'none',
      autoComplete: 'off',
      autoCorrect: 'off',
      spellcheck: false,
      'aria-invalid': fault?.field === name,
      'aria-describedby': fault?.field === name ? `${id}-fault` : undefined,
      onInput: ({ currentTarget }: { currentTarget: { value: string } }): void => {
        const { value } = currentTarget
        setFault(undefined)
        if (name === 'answer') keep(GAME_FORM.answer, value)
        else takeGuesses(value, Math.abs(value.length - typed().guesses.length) > 1)
        // A share text leaves the field at once, for its grid.
        if (value !== typed()[name]) currentTarget.value = typed()[name]
      },
    }) as const
  const length = grid[0]?.length ?? partsOf(typed().guesses)[0]?.length
  return (
    <form class="card stack game-form" aria-labelledby={id} noValidate onSubmit={submit}>
      <h2 id={id}>{title}</h2>
      <ScreenshotField look={length ? 'ordinary' : 'primary'} />
      {note}
      {hasGrid && <SharedGrid grid={grid} typed={typed()} />}
      <div class="game-fields">
        <div class="field">
          <label for={`${id}-guesses`}>{t.guesses}</label>
          <textarea rows={1} placeholder={t.guessesHint} {...field('guesses')} />
        </div>
        <div class="field">
          <label for={`${id}-answer`}>{t.answer}</label>
          <input type="text" placeholder={hasGrid ? '' : t.answerHint} {...field('answer')} />
        </div>
      </div>
      <Alert id={`${id}-fault`} class="error small" occasion={fault}>
        {fault?.message}
      </Alert>
      {(wordle !== undefined || (length === WORD_LENGTH && wordsLanguage.value === 'en')) && (
        <WordleDay
          value={wordle}
          named={(hasGrid && Number(kept(GAME_FORM.named))) || undefined}
          onChange={setWordle}
        />
      )}
      <ReviewButton isQuiet={!length} />
      {children}
      {keeping.question}
    </form>
  )
}
