import type { VNode } from 'preact'
import { useId, useRef, useState } from 'preact/hooks'
import { guessCode, type MakerText, messageLength, TEXT_LIMITS } from '../../core/guess-code.ts'
import type { GuessPuzzle } from '../../core/guess-round.ts'
import { fold } from '../../core/language/alphabet.ts'
import { alphabetOf, inLanguage, languageOf, languageTraits } from '../../core/language/language.ts'
import { readWordIn } from '../../core/word.ts'
import { packOf } from '../../core/word-pack.ts'
import { kept, keptField } from '../../platform/kept.ts'
import { withOtherLanguage, wordsLanguage } from '../../platform/words-language.ts'
import { BringBack } from '../../play/BringBack.tsx'
import { MadeLink } from '../../play/ShareButtons.tsx'
import { usePack } from '../../play/use-pack.ts'
import { customHref } from '../../routing/routes.ts'
import { text } from '../../text/text.ts'
import { Fold } from '../../ui/Fold.tsx'
import { Alert, News } from '../../ui/Live.tsx'
import { Page } from '../../ui/Page.tsx'
import { WordField } from '../../ui/WordField.tsx'

const EXTRAS: readonly MakerText[] = ['clue', 'maker', 'message']

const keptName = (field: MakerText | 'word'): string => `guess-maker/${field}`
const written = (field: MakerText): string => kept(keptName(field)).trim()
const charactersLeft = (field: MakerText): number => TEXT_LIMITS[field] - messageLength(written(field))

export function GuessMakerPage(): VNode {
  const [typed, setTyped] = keptField(keptName('word'))
  const [isSubmitted, setIsSubmitted] = useState(false)
  const outcome = useRef<HTMLDivElement>(null)
  const language = wordsLanguage.value
  const { alphabet, lengths } = languageTraits(language)
  const read = readWordIn(alphabet, typed, lengths)
  const fits = EXTRAS.every((field) => charactersLeft(field) >= 0)
  const puzzle = read.kind === 'word' &&
    fits && {
      ...inLanguage(language),
      answer: read.word,
      clue: written('clue'),
      maker: written('maker'),
      message: written('message'),
    }

  return (
    <Page
      width="wide"
      title={withOtherLanguage(text.maker.title)}
      lead={text.maker.lead(Math.min(...lengths), Math.max(...lengths))}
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
            label={text.maker.secretWord}
            language={language}
            lengths={lengths}
            text={typed}
            isSubmitted={isSubmitted}
            showsTiles
            onInput={(next) => {
              setTyped(next)
              setIsSubmitted(false)
            }}
          />
          <Fold title={text.maker.extras} isInUse={EXTRAS.some(written)}>
            {EXTRAS.map((field) => (
              <TextField key={field} field={field} />
            ))}
          </Fold>
          {/* Without a submit button, Enter does nothing in a form of several fields. */}
          <button type="submit" hidden />
        </form>
        <div ref={outcome} class="stack">
          <News class="small">{puzzle && <Appraisal puzzle={puzzle} />}</News>
          {puzzle ? (
            <MadeLink href={customHref('guess', guessCode(puzzle))} />
          ) : (
            <p class="quiet small">{text.maker.noLinkYet}</p>
          )}
          <BringBack game="guess" />
        </div>
      </div>
    </Page>
  )
}

/** What the maker should know before sending it. */
function Appraisal({ puzzle }: { puzzle: GuessPuzzle }): VNode {
  const { answer, clue = '' } = puzzle
  const words = usePack(packOf(puzzle))
  const word = answer.toUpperCase()
  const isUnlisted = typeof words === 'object' && !words.isAccepted(answer)
  return (
    <>
      {isUnlisted ? text.maker.unlisted(word) : text.maker.listed(word)}
      {fold(alphabetOf(languageOf(puzzle)), clue).includes(answer) && <b> {text.maker.clueHoldsWord}</b>}
    </>
  )
}

function TextField({ field }: { field: MakerText }): VNode {
  const [typed, setTyped] = keptField(keptName(field))
  const id = useId()
  const shown = field === 'message' ? text.maker.shownAtEnd : text.maker.shownAtStart
  const left = charactersLeft(field)
  const shared = {
    id,
    class: 'input',
    dir: 'auto',
    value: typed,
    'aria-invalid': left < 0,
    'aria-describedby': `${id}-count`,
    onInput: (event: { currentTarget: { value: string } }) => setTyped(event.currentTarget.value),
  } as const
  return (
    <div class="field">
      <label for={id}>{text.maker.labels[field]}</label>
      {field === 'message' ? <textarea {...shared} rows={2} /> : <input {...shared} autocomplete="off" />}
      {left < 0 ? (
        <Alert key="error" id={`${id}-count`} class="error small">
          {text.maker.tooLong(field, TEXT_LIMITS[field], TEXT_LIMITS[field] - left)}
        </Alert>
      ) : (
        <p id={`${id}-count`} class="quiet small">
          {shown} {text.maker.charactersLeft(left)}
        </p>
      )}
    </div>
  )
}
