import type { VNode } from 'preact'
import { useMemo } from 'preact/hooks'
import { groupsOf } from '../../core/groups.ts'
import type { PlayedRound } from '../../core/played-round.ts'
import { isSolved } from '../../core/score.ts'
import { text } from '../../text/text.ts'
import { Fold } from '../../ui/Fold.tsx'
import type { Option, Review, RowReview } from '../../worker/guess-jobs.ts'
import { ClueGroups, GroupStrip } from './Groups.tsx'
import { luckText } from './sentences.ts'
import { WordList } from './WordList.tsx'

export interface RowProps {
  readonly judged: RowReview
  readonly review: Review
  readonly round: PlayedRound
}

export function RowDetail(props: RowProps): VNode {
  const t = text.coach.review.detail
  const { judged } = props
  const { hidden, hindsight } = props.review
  return (
    <>
      <p>{luckText(judged, hindsight)}</p>
      <p class="quiet">{t.strips}</p>
      <div>
        {namedOptions(judged).map(([name, option]) => (
          <Split key={option.word} {...props} name={name} option={option} />
        ))}
        <Fold isLazy title={t.before(judged.before.length, hindsight)}>
          <WordList label={t.beforeList} words={judged.before} neverSuggested={hidden} />
        </Fold>
        {!isSolved(judged.row.clues) && (
          <Fold isLazy title={t.after(judged.after.length, hindsight)}>
            <WordList label={t.afterList} words={judged.after} neverSuggested={hidden} />
          </Fold>
        )}
      </div>
    </>
  )
}

/** The player's word, the best everyday one, the best and the one offered. A word that is several of these is listed once. */
function namedOptions({ played, best, everyday, better, depth }: RowReview): [string, Option][] {
  const t = text.coach.review.detail[depth === 'full' ? 'options' : 'optionsFound']
  const yours =
    played.word === best.word
      ? t.yoursAndBest
      : played.word === everyday?.word
        ? t.yoursAndBestEveryday
        : t.yours
  const options: [string, Option][] = [[yours, played]]
  const add = (name: string, option: Option | undefined): void => {
    if (option && options.every(([, { word }]) => word !== option.word)) options.push([name, option])
  }
  add(everyday?.word === best.word ? t.bestAndEveryday : t.bestEveryday, everyday)
  add(t.best, best)
  add(t.fitting, better)
  return options
}

function Split({ name, option, judged, review, round }: RowProps & { name: string; option: Option }): VNode {
  const t = text.coach.review.detail
  const words = judged.judgedAgainst
  // Each refinement brings a fresh copy of the same words, so their number stands for them.
  const groups = useMemo(() => groupsOf(option.word, words), [option.word, words.length])
  const summary = (
    <>
      <b translate={false}>{option.word.toUpperCase()}</b> <span class="quiet">{name}</span>
      <GroupStrip groups={groups} answer={round.answer} />
      <span class="quiet split-figures">
        <span>{t.groups(groups.length, groups[0]?.answers.length ?? 0)}</span>{' '}
        <span>{t.outlook(option)}</span>
      </span>
    </>
  )
  return (
    <Fold isLazy title={summary}>
      <ClueGroups groups={groups} hidden={review.hidden} />
    </Fold>
  )
}
