import { signal } from '@preact/signals'
import type { VNode } from 'preact'
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks'
import { DrillLink, WANTS_NEW_DRILL } from '../../coach/drill/DrillLink.tsx'
import { compareTries, type Drill, drillAnswer, drillText } from '../../coach/drill/drill.ts'
import { underKeptRule } from '../../coach/elsewhere/typed-round.ts'
import { useReview } from '../../coach/review/reviews.ts'
import { betterText } from '../../coach/review/wording.ts'
import { type GuessRound, guessesOf, guessStatus, helpsOf, newGuessRound } from '../../core/guess-round.ts'
import { inLanguage } from '../../core/language/language.ts'
import { playedCode, playedRound, readPlayedCode } from '../../core/played-round.ts'
import { isRoundOf } from '../../core/round.ts'
import { packOf } from '../../core/word-pack.ts'
import { readRecord, recordOf } from '../../history/history.ts'
import { keep, kept } from '../../platform/kept.ts'
import { type Failure, NotLoaded } from '../../play/lazy.tsx'
import { Loading, Problem } from '../../play/Problem.tsx'
import { draftName, type Play } from '../../play/session.ts'
import { pageHref } from '../../routing/routes.ts'
import { Gauge } from '../../ui/Gauge.tsx'
import { numberWord, RULE_NAMES } from '../../ui/wording.ts'
import { loadPack } from '../../words/packs.ts'
import { GuessScreen } from './GuessScreen.tsx'
import '../../coach/drill/DrillResult.css'

// A drill is kept only so that closing the app does not lose it. It never enters history.
const POSITION = 'drill/position'
const ROUND = 'drill/round'

export function DrillPage({ code, row }: { code: string; row: number }): VNode {
  const [drill] = useState((): Drill | undefined => {
    const round = readPlayedCode(code)
    return round?.rows[row] && { round: underKeptRule(round), row }
  })
  const [play, setPlay] = useState<Play<'guess'> | Failure>()
  useEffect(() => void (drill && openDrill(drill).then(setPlay, (error) => setPlay({ error }))), [])
  if (!drill)
    return <Problem title="Nothing to play" detail="This link does not hold a position from a game." />
  if (!play) return <Loading />
  if (play && 'error' in play) return <NotLoaded {...play} />
  const name = { title: 'Practice', detail: `Drill · ${RULE_NAMES[drill.round.rule]} rule` }
  return (
    <GuessScreen
      play={play}
      drill={{ name, result: (round) => <DrillResult drill={drill} tried={round} /> }}
    />
  )
}

function keptRound(): GuessRound | undefined {
  try {
    const round = readRecord(JSON.parse(kept(ROUND)))
    return typeof round !== 'string' && isRoundOf('guess', round) ? round : undefined
  } catch {
    return undefined
  }
}

async function openDrill(drill: Drill): Promise<Play<'guess'>> {
  const { rows, rule } = drill.round
  const words = await loadPack(packOf(drill.round))
  const lexicon = await words.lexicon()
  const position = `${playedCode(drill.round)}/${drill.row}`
  const last = kept(POSITION) === position ? keptRound() : undefined
  const fresh = (): GuessRound => {
    const puzzle = {
      ...inLanguage(words.language),
      answer: drillAnswer(lexicon, drill, last?.puzzle.answer, Math.random),
      message: '',
    }
    const moves = rows.slice(0, drill.row).map(({ word }) => ({ kind: 'guess', word, at: 0 }) as const)
    return { ...newGuessRound({ mode: 'practice', id: 'drill' }, puzzle, rule), moves }
  }
  const goesOn = last && (guessStatus(last) === 'playing' || !kept(WANTS_NEW_DRILL))
  const round = signal(goesOn ? last : fresh())
  const commit = (next: GuessRound): void => {
    round.value = next
    keep(ROUND, JSON.stringify(recordOf(next)))
  }
  if (!goesOn) keep(draftName(round.value), '')
  keep(WANTS_NEW_DRILL, '')
  keep(POSITION, position)
  commit(round.value)
  return { round, words, commit }
}

function DrillResult({ drill, tried }: { drill: Drill; tried: GuessRound }): VNode {
  const reviews = [useReview(drill.round), useReview(playedRound(tried))]
  const [then, now] = reviews.map(({ stage, review }) =>
    stage === 'final' ? review.rows[drill.row] : undefined,
  )
  const compared = then && now && compareTries(drill, then, now)
  const verdict = compared && drillText(compared, then, now)
  const panel = useRef<HTMLElement>(null)
  useLayoutEffect(() => panel.current?.focus({ preventScroll: true }), [])
  const outcome =
    guessStatus(tried) === 'won'
      ? `Solved in ${numberWord(guessesOf(tried).length)}${helpsOf(tried).length > 0 ? ', with help' : ''}.`
      : `It was ${tried.puzzle.answer.toUpperCase()}.`
  const waiting = reviews.some(({ stage }) => stage === 'failed')
    ? 'The coach could not compare'
    : 'Comparing…'
  return (
    <section ref={panel} class="card drill-result" aria-label="Result" tabIndex={-1}>
      <div role="status" data-drill={verdict ? 'judged' : 'waiting'}>
        <h2>{verdict?.heading ?? waiting}</h2>
        <p>
          {verdict?.detail} {now && compared?.better && <span class="quiet">{betterText(now)}.</span>}
        </p>
      </div>
      <div class="drill-tries">
        <Gauge
          name="Before"
          value={then?.skill}
          detail={drill.round.rows[drill.row]?.word.toUpperCase()}
          tone="gold"
        />
        <Gauge name="Now" value={now?.skill} detail={guessesOf(tried)[drill.row]?.toUpperCase()} />
      </div>
      <p class="quiet">{outcome} Drills count in no stats.</p>
      <div class="actions">
        <DrillLink {...drill} look="primary" />
        <a class="button" href={pageHref('coach')}>
          Done
        </a>
      </div>
    </section>
  )
}
