import type { ComponentChildren, VNode } from 'preact'
import { useContext, useId, useLayoutEffect, useRef, useState } from 'preact/hooks'
import { dayAt, puzzleNumber, startOf } from '../core/days.ts'
import type { Round } from '../core/round.ts'
import type { GridStyle } from '../core/share-text.ts'
import { variantOf } from '../core/variant.ts'
import type { Definition, WordPack } from '../core/word-pack.ts'
import { loadStreak } from '../history/lists.ts'
import { useClock } from '../platform/clock.ts'
import { settings } from '../platform/settings.ts'
import { isDark } from '../platform/theme.ts'
import { localTime, timeLeft } from '../ui/dates.ts'
import { keepBoardInView } from './board-in-view.ts'
import { useDoneOn } from './dailies.ts'
import { history, useHistory } from './history.ts'
import { NextStep } from './NextStep.tsx'
import { ResultOffer } from './PlayScreen.tsx'
import { ReportButton } from './Report.tsx'
import { ShareButtons } from './ShareButtons.tsx'
import './ResultPanel.css'

interface Props {
  readonly round: Round
  readonly words: WordPack
  readonly heading: string
  readonly shareText: (style: GridStyle) => string
  /** A button beside Share. */
  readonly action?: ComponentChildren
  /** A plain button or link beside the next step. */
  readonly sideStep?: ComponentChildren
  /** Shown under the word's meaning. What is inside an `if-room` element is left out where it has no three lines. */
  readonly children?: ComponentChildren
}

/** The end of a round, in either game. */
export function ResultPanel({ round, words, heading, shareText, action, sideStep, children }: Props): VNode {
  const { game, origin, puzzle } = round
  // A game with several answers shows their meanings itself.
  const answer = 'answer' in puzzle ? puzzle.answer : undefined
  const Offer = useContext(ResultOffer)
  const panel = useRef<HTMLElement>(null)
  const headingId = useId()
  useLayoutEffect(() => {
    // The keyboard has just gone, and may have taken the focus with it.
    if (document.activeElement === document.body) panel.current?.focus({ preventScroll: true })
    return panel.current ? keepBoardInView(panel.current) : undefined
  }, [])

  const now = useClock(Date.now)
  const day = dayAt(now)
  const streak = useHistory(() => loadStreak(history, variantOf(round)), [day])
  const { shareInWords, highContrast } = settings.value
  const style = shareInWords ? 'words' : highContrast ? 'contrast' : isDark() ? 'dark' : 'light'
  const [definition, setDefinition] = useState<Definition>()
  useLayoutEffect(() => void (answer && words.definitionOf(answer).then(setDefinition, () => undefined)), [])
  const done = useDoneOn(day)
  const isNewOneOut = 'day' in origin && origin.day < day && !done?.includes(game)

  return (
    <section ref={panel} class="result" aria-labelledby={headingId} tabIndex={-1}>
      <h2 id={headingId}>{heading}</h2>
      {answer && definition && (
        <div class="result-flag">
          <ReportButton report={{ kind: 'wrong-meaning', word: answer }} label="Report this meaning" />
        </div>
      )}
      {answer && (
        <p class="result-word">
          <b translate={false}>{answer.toUpperCase()}</b>{' '}
          {definition && <i class="quiet">{definition.partOfSpeech}</i>} {definition?.meaning}
        </p>
      )}
      {children}
      <div class="result-spare">{origin.mode !== 'custom' && <Offer round={round} />}</div>
      {origin.mode === 'daily' && (
        <div class="result-figures">
          <p>
            {streak && (
              <>
                <b>{streak.current}</b> day streak
              </>
            )}
          </p>
          {isNewOneOut ? (
            <p>
              <b>No. {puzzleNumber(day)}</b> is out
            </p>
          ) : (
            <p>
              <span>Next in</span> <b>{timeLeft(startOf(day + 1) - now)}</b>
              <span>next puzzle</span>, at {localTime(startOf(day + 1))}
            </p>
          )}
        </div>
      )}
      <ShareButtons text={shareText(style)}>{action}</ShareButtons>
      <div class="result-steps">
        {sideStep && <div>{sideStep}</div>}
        <div>
          <NextStep round={round} today={day} />
        </div>
      </div>
    </section>
  )
}
