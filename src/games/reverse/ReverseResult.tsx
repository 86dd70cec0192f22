import type { VNode } from 'preact'
import { reverseCode } from '../../core/reverse-code.ts'
import {
  type Filling,
  fillingOf,
  hintCount,
  type ReverseRound,
  reverseStatus,
  shownWords,
  timeSpent,
} from '../../core/reverse-round.ts'
import { clockText, hintCountText, reverseShareText } from '../../core/reverse-share-text.ts'
import { variantOf } from '../../core/variant.ts'
import { packOf, type WordPack } from '../../core/word-pack.ts'
import { statsOf } from '../../history/history.ts'
import { listedVariant } from '../../play/catalogue.ts'
import { history, useHistory } from '../../play/history.ts'
import { ResultPanel } from '../../play/result/ResultPanel.tsx'
import { useJob } from '../../play/use-job.ts'
import { customHref, dayHref, fullLink, solverHref } from '../../routing/routes.ts'
import { Gauge } from '../../ui/Gauge.tsx'
import { Icon } from '../../ui/Icon.tsx'
import { RULE_NAMES } from '../../ui/wording.ts'
import type { Review } from '../../worker/reverse-jobs.ts'
import { handToEditor } from './editor/use-grid.ts'
import { capitalised } from './wording.ts'
import './ReverseResult.css'

interface Props {
  readonly round: ReverseRound
  readonly words: WordPack
  readonly onChangeLevel: () => void
}

export function ReverseResult({ round, words, onChangeLevel }: Props): VNode {
  const { origin } = round
  const link = fullLink(
    'day' in origin ? dayHref(variantOf(round), origin.day) : customHref('reverse', reverseCode(round)),
  )
  const time = clockText(timeSpent(round))
  const isWon = reverseStatus(round) === 'won'
  const lossHeading = shownWords(round).length > 0 ? 'Here is one solution' : 'This one has no solution'
  const job = useJob('reverseReview', round, packOf(round.puzzle))
  const review = job.kind === 'done' ? job.result : undefined
  const rarity = review?.rarity
  const openSolver = (): void => {
    handToEditor('solver', round)
    location.assign(solverHref('reverse'))
  }
  return (
    <ResultPanel
      round={round}
      words={words}
      heading={isWon ? `Solved in ${time} · ${RULE_NAMES[round.rule]}` : lossHeading}
      shareText={(style) => reverseShareText(round, style, link)}
      action={
        <button type="button" class="button" onClick={openSolver}>
          Solutions
        </button>
      }
      sideStep={
        origin.mode !== 'custom' && (
          <button type="button" class="button plain" onClick={onChangeLevel}>
            Change level
          </button>
        )
      }
      verdict={
        isWon && (
          <>
            <Timing round={round} />
            <Gauge
              name="Rarity"
              tone="gold"
              value={rarity?.score}
              detail={review && (rarity ? `rarest: ${rarity.rarest.toUpperCase()}` : 'no word of your own')}
            />
          </>
        )
      }
      picture={<Solutions named={review ? solutionsOf(round, review) : []} />}
    />
  )
}

/** The time against the player's others at this level, and a star for a solve with no hints. */
function Timing({ round }: { round: ReverseRound }): VNode {
  const { mode } = round.origin
  const times = useHistory(async () => {
    const { rounds, failed } = await history.list(listedVariant(round), mode)
    return failed || mode === 'custom' ? undefined : statsOf(listedVariant(round), mode, rounds, Date.now())
  }, [])
  const isUnaided = hintCount(round) === 0
  const { bestTime = 0, usualTime = 0, distribution: [unaided = 0] = [] } = times ?? {}
  // Both times are of solves with no hints, so only such a solve is set beside them.
  const hasRivals = isUnaided && unaided > 1
  const isBest = hasRivals && bestTime === timeSpent(round)
  const name = isBest ? 'Your best' : isUnaided ? 'No hints' : capitalised(hintCountText(round))
  const figures = [
    hasRivals && !isBest && `best ${clockText(bestTime)}`,
    hasRivals && `usual ${clockText(usualTime)}`,
    isUnaided && unaided === 1 && 'a time to beat',
  ].filter(Boolean)
  return (
    <div class="dial">
      <p>
        <b>{name}</b>{' '}
        <span class="quiet">{figures.join(', ') || (isUnaided ? 'all your own' : 'none earns a star')}</span>
      </p>
      <span class={isUnaided ? 'dial-ring medal unaided' : 'dial-ring medal'}>
        <Icon path="m12 3 2.7 5.9 6.3.7-4.7 4.3 1.3 6.3-5.6-3.2-5.6 3.2 1.3-6.3L3 9.6l6.3-.7z" />
      </span>
    </div>
  )
}

type NamedWords = readonly [name: string, words: Filling]

/** Solutions one under the other, so that each row's words stand together. */
function Solutions({ named }: { named: readonly NamedWords[] }): VNode {
  return (
    <dl class="side-by-side" style={`--words:${named[0]?.[1].length}`}>
      {named.map(([name, words]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd translate={false}>
            {words.map((word, row) => (
              <span key={row}>{word?.toUpperCase() ?? '–'} </span>
            ))}
          </dd>
        </div>
      ))}
    </dl>
  )
}

/** The player's words, and the most telling others: a friend's real guesses, or else everyday words. */
function solutionsOf(round: ReverseRound, review: Review): NamedWords[] {
  const [own, { guesses }] = [fillingOf(round), round.puzzle]
  const matched = own.filter((word, row) => word === guesses[row]).length
  const yours: NamedWords[] = own.some(Boolean) ? [['Yours', own]] : []
  if (guesses.length > 0) return [...yours, [`Theirs (${matched || 'none'} matched)`, guesses]]
  const shown: NamedWords[] =
    reverseStatus(round) === 'lost' && shownWords(round).length > 0 ? [['One way', shownWords(round)]] : []
  const another: NamedWords[] = review.another ? [['Another way', review.another]] : []
  return [...yours, ...shown, ...another].slice(0, 2)
}
