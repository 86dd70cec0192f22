import { computed } from '@preact/signals'
import type { VNode } from 'preact'
import { useCallback, useLayoutEffect, useRef, useState } from 'preact/hooks'
import { SOLVER_LENGTH, solverEntriesName } from '../../../coach/elsewhere/solver-rows.ts'
import { draftText } from '../../../core/draft.ts'
import { MAX_GUESSES } from '../../../core/guess-round.ts'
import { languageTraits } from '../../../core/language/language.ts'
import { RULES } from '../../../core/rules.ts'
import { bestClues, isSolved } from '../../../core/score.ts'
import { WORD_LENGTH } from '../../../core/word.ts'
import type { WordPack } from '../../../core/word-pack.ts'
import { keep, kept, keptField } from '../../../platform/kept.ts'
import { settings } from '../../../platform/settings.ts'
import { withOtherLanguage, wordsLanguage } from '../../../platform/words-language.ts'
import { TypingAid } from '../../../play/TypingAid.tsx'
import { useJob } from '../../../play/use-job.ts'
import { usePack } from '../../../play/use-pack.ts'
import { text } from '../../../text/text.ts'
import { ChoiceBar } from '../../../ui/ChoiceBar.tsx'
import { Keyboard } from '../../../ui/Keyboard.tsx'
import { Alert, News } from '../../../ui/Live.tsx'
import { Page } from '../../../ui/Page.tsx'
import { nextClue } from '../../../ui/painting.tsx'
import type { KeyName } from '../../../ui/physical-keys.ts'
import { useLackedKey } from '../../../ui/typing.ts'
import type { SolverAdvice, TilePlace } from '../../../worker/guess-jobs.ts'
import { AdviceCards } from './AdviceCards.tsx'
import { ClashCard } from './ClashCard.tsx'
import { EntryBoard } from './EntryBoard.tsx'
import {
  afterKey,
  type Entries,
  entriesText,
  isAwaitingClues,
  noEntries,
  readEntries,
  withClue,
  withoutRow,
  withSuggestion,
} from './entries.ts'
import { ToReview } from './ToReview.tsx'
import './GuessSolverPage.css'

const chosenLength = computed(
  () =>
    languageTraits(wordsLanguage.value).lengths.find((length) => String(length) === kept(SOLVER_LENGTH)) ??
    WORD_LENGTH,
)

const entriesName = computed(() => solverEntriesName(wordsLanguage.value, chosenLength.value))
const keptEntries = computed(() => readEntries(kept(entriesName.value), chosenLength.value))
const keyClues = computed(() => bestClues(keptEntries.value.rows))

function change(edit: (entries: Entries) => Entries): Entries {
  keep(entriesName.value, entriesText(edit(keptEntries.value)))
  return keptEntries.value
}

export function GuessSolverPage(): VNode {
  const t = text.solver
  const entries = keptEntries.value
  const [keptRule, setRule] = keptField('guess-solver/rule')
  const [news, setNews] = useState('')
  const rule = RULES.find((rule) => rule === keptRule) ?? settings.value.rule
  const lacked = useLackedKey()
  const { rows } = entries
  const length = chosenLength.value
  const language = wordsLanguage.value
  const pack = usePack({ language, length })
  const job = useJob('adviseGuess', { rows, rule }, { language, length })
  const fresh = job.kind === 'done' ? job.result : job.kind === 'running' ? job.progress : undefined
  // The last words stay on show until new ones come, but a clash is only ever shown with its own rows.
  const advice =
    fresh ??
    (job.kind === 'running' &&
    job.previous?.kind === 'words' &&
    [...job.previous.likely, ...job.previous.others][0]?.length === length
      ? job.previous
      : undefined)
  const [confirmed, setConfirmed] = useState('')
  const [undoable, setUndoable] = useState<readonly { before: Entries; after: string }[]>([])
  const undo = undoable.at(-1)
  const isWaiting =
    advice?.kind === 'contradiction' &&
    confirmed !== JSON.stringify(rows) &&
    isAwaitingClues(rows, advice.slip)
  const board = useRef<HTMLDivElement>(null)
  const undoButton = useRef<HTMLButtonElement>(null)
  useLayoutEffect(() => void undoButton.current?.scrollIntoView({ block: 'nearest' }), [undo, isWaiting])

  const enter = (edit: (entries: Entries) => Entries): void => {
    const next = change(edit)
    const last = next.rows.at(-1)
    setNews(last && !draftText(next.draft) ? text.rules.spokenRow(last, next.rows.length - 1) : '')
    board.current?.scrollIntoView({ block: 'nearest' })
  }
  // The button that was pressed goes away, so the board takes the focus, and shows what changed.
  const changeAtBoard = (edit: (entries: Entries) => Entries): Entries => {
    board.current?.focus()
    return change(edit)
  }
  const changeUndoably = (edit: (entries: Entries) => Entries): void => {
    const before = keptEntries.value
    const after = entriesText(changeAtBoard(edit))
    setUndoable((earlier) => [...earlier, { before, after }])
  }
  const takeBack = (before: Entries): void => {
    changeAtBoard(() => before)
    setUndoable(undoable.slice(0, -1))
  }
  const press = useCallback((key: KeyName): void => {
    if (key === 'enter')
      draftText(keptEntries.value.draft) &&
        setNews(text.rules.refusal({ kind: 'incomplete' }, chosenLength.value))
    else if (key !== 'up' && key !== 'down') enter((now) => afterKey(now, key))
  }, [])
  const tap = (tile: TilePlace): void => {
    change((now) => {
      if (tile.row === now.rows.length) return { ...now, draft: { ...now.draft, cursor: tile.position } }
      const clue = nextClue(now.rows[tile.row]?.clues[tile.position] ?? 'absent')
      setNews(`${text.names.clue[clue]}.`)
      return withClue(now, { ...tile, clue })
    })
  }

  return (
    <div class="guess-solver" style={`--columns:${length}`}>
      <Page title={withOtherLanguage(t.title)} width="wide">
        <div class="columns">
          <div class="stack">
            <div ref={board} class="stack entries" tabIndex={-1}>
              <EntryBoard
                entries={entries}
                clashing={advice?.kind === 'contradiction' && !isWaiting ? advice.tiles : []}
                onTap={tap}
                onRemove={(row) => changeUndoably((now) => withoutRow(now, row))}
              />
              {lacked && (
                <Alert class="error small" occasion={lacked}>
                  {text.rules.notALetter(lacked.letter)}
                </Alert>
              )}
              <p class="quiet small">{guidanceText(entries, pack === 'missing' ? undefined : pack)}</p>
              <p class="gist">{isWaiting ? t.gist.awaitingClues : advice && gistText(advice)}</p>
              {isWaiting && (
                <button type="button" class="button plain" onClick={() => setConfirmed(JSON.stringify(rows))}>
                  {t.gist.confirmClues}
                </button>
              )}
              {undo?.after === entriesText(entries) && (
                <button
                  ref={undoButton}
                  type="button"
                  class="button plain"
                  onClick={() => takeBack(undo.before)}
                >
                  {t.undo}
                </button>
              )}
              <ToReview rows={rows} rule={rule} />
            </div>
            <News class="unseen">
              {news}{' '}
              {job.kind === 'done' &&
                (isWaiting ? t.gist.awaitingCluesHeard : job.result.kind === 'words' && gistText(job.result))}
            </News>
            {job.kind === 'failed' && (
              <Alert class="error">
                {job.message} {t.reload}
              </Alert>
            )}
            <div class="solver-settings">
              <ChoiceBar
                legend={t.rule}
                isLegendUnseen
                options={text.names.rule}
                value={rule}
                onChange={setRule}
              />
              <div class="solver-length">
                <span class="quiet small" aria-hidden="true">
                  {t.letters}
                </span>
                <ChoiceBar
                  legend={t.letters}
                  isLegendUnseen
                  options={Object.fromEntries(
                    languageTraits(language).lengths.map((one) => [one, String(one)]),
                  )}
                  value={String(length)}
                  onChange={(next) => keep(SOLVER_LENGTH, next)}
                />
              </div>
              <button
                type="button"
                class="button"
                disabled={rows.length === 0 && !draftText(entries.draft)}
                onClick={() => changeUndoably(() => noEntries(length))}
              >
                {t.clear}
              </button>
            </div>
          </div>
          <div class="stack" data-solver={job.kind}>
            {advice?.kind === 'contradiction' && !isWaiting && (
              <ClashCard
                rows={rows}
                contradiction={advice}
                onFix={({ changes }) => changeUndoably((now) => changes.reduce(withClue, now))}
              />
            )}
            {advice?.kind === 'words' && (
              <AdviceCards
                advice={advice}
                isSearching={job.kind === 'running'}
                onPlay={(suggestion) => enter((now) => withSuggestion(now, suggestion))}
              />
            )}
          </div>
        </div>
      </Page>
      <div class="solver-keys">
        <TypingAid length={length} />
        <Keyboard words={languageTraits(language)} actsOnLift onKey={press} clues={keyClues} />
      </div>
    </div>
  )
}

/** One line beside the board, as on a small screen the findings are below the keyboard. */
function gistText(advice: SolverAdvice): string {
  const t = text.solver.gist
  if (advice.kind === 'contradiction') return t.nothingFits
  const [best] = advice.suggestions
  const next = advice.suggestions.find(({ everyday }) => everyday) ?? best
  const offer = best?.isHidden ? t.mayOffend : next && t.try(next.word)
  return [t.fits(advice.count), offer].filter(Boolean).join(' ')
}

function guidanceText({ rows }: Entries, pack: WordPack | undefined): string {
  const t = text.solver.guidance
  const unlisted = rows.find(({ word }) => pack && !pack.isAccepted(word))
  if (rows.some(({ clues }) => isSolved(clues))) return t.solved
  if (unlisted) return t.unlisted(unlisted.word)
  return rows.length === 0 ? t.type : rows.length < MAX_GUESSES ? t.tap : t.full
}
