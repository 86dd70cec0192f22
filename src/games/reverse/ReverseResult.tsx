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
import { clockText, reverseShareText } from '../../core/reverse-share-text.ts'
import { listedVariant, variantOf } from '../../core/variant.ts'
import { packOf, type WordPack } from '../../core/word-pack.ts'
import type { Stats } from '../../history/history.ts'
import { history, useHistory } from '../../play/history.ts'
import { ResultPanel } from '../../play/result/ResultPanel.tsx'
import { useJob } from '../../play/use-job.ts'
import { customHref, dayHref, fullLink, solverHref } from '../../routing/routes.ts'
import { text } from '../../text/text.ts'
import { Gauge } from '../../ui/Gauge.tsx'
import { Icon } from '../../ui/Icon.tsx'
import type { ReverseReview } from '../../worker/reverse-jobs.ts'
import { AskFriend } from './AskFriend.tsx'
import { handToEditor } from './editor/use-grid.ts'
import { friendsGridOf } from './friends-grid.ts'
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
  const { result } = text.reverse
  const lossHeading = shownWords(round).length > 0 ? result.oneSolution : result.noSolution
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
      heading={isWon ? result.solved(time, round.rule) : lossHeading}
      shareText={(style) => reverseShareText(round, style, link)}
      action={
        <button type="button" class="button" onClick={openSolver}>
          {result.solutions}
        </button>
      }
      sideStep={
        origin.mode === 'custom' ? (
          friendsGridOf(round) && <AskFriend round={round} />
        ) : (
          <button type="button" class="button plain" onClick={onChangeLevel}>
            {result.changeLevel}
          </button>
        )
      }
      verdict={
        isWon && (
          <>
            <Timing round={round} />
            <Gauge
              name={result.rarity}
              tone="gold"
              value={rarity?.score}
              detail={review && (rarity ? result.rarest(rarity.rarest) : result.noOwnWord)}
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
  const stats = useHistory(
    async () => (mode === 'custom' ? undefined : history.stats(listedVariant(round), mode)),
    [],
  )
  const hints = hintCount(round)
  const [name, detail] =
    hints > 0 ? [text.reverse.result.hints(hints), text.reverse.result.noStar] : standing(round, stats)
  return (
    <div class="dial">
      <p>
        <b>{name}</b> <span class="quiet">{detail}</span>
      </p>
      <span class={hints === 0 ? 'dial-ring medal unaided' : 'dial-ring medal'}>
        <Icon path="m12 3 2.7 5.9 6.3.7-4.7 4.3 1.3 6.3-5.6-3.2-5.6 3.2 1.3-6.3L3 9.6l6.3-.7z" />
      </span>
    </div>
  )
}

/** How a solve with no hints stands among the player's others. */
function standing(round: ReverseRound, stats: Stats | undefined): [name: string, detail: string] {
  const { result } = text.reverse
  const { bestTime = 0, usualTime = 0, distribution: [unaided = 0] = [] } = stats ?? {}
  if (unaided <= 1) return [result.noHints, unaided === 1 ? result.firstTime : result.allYourOwn]
  return bestTime === timeSpent(round)
    ? [result.yourBest, result.usual(clockText(usualTime))]
    : [result.noHints, result.bestAndUsual(clockText(bestTime), clockText(usualTime))]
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
function solutionsOf(round: ReverseRound, review: ReverseReview): NamedWords[] {
  const { result } = text.reverse
  const [own, { guesses }] = [fillingOf(round), round.puzzle]
  const matched = own.filter((word, row) => word === guesses[row]).length
  const yours: NamedWords[] = own.some(Boolean) ? [[result.yours, own]] : []
  if (guesses.length > 0) return [...yours, [result.theirs(matched), guesses]]
  const shown: NamedWords[] =
    reverseStatus(round) === 'lost' && shownWords(round).length > 0
      ? [[result.oneWay, shownWords(round)]]
      : []
  const another: NamedWords[] = review.another ? [[result.anotherWay, review.another]] : []
  return [...yours, ...shown, ...another].slice(0, 2)
}
