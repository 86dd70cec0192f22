import type { VNode } from 'preact'
import { useMemo } from 'preact/hooks'
import { groupsOf } from '../../core/groups.ts'
import type { PlayedRound } from '../../core/played-round.ts'
import { isSolved } from '../../core/score.ts'
import type { Word } from '../../core/word.ts'
import { Fold } from '../../ui/Fold.tsx'
import { counted } from '../../ui/wording.ts'
import type { Option, RowReview } from '../../worker/guess-jobs.ts'
import { GroupList, GroupStrip, groupsText } from './Groups.tsx'
import { WordList, withHidden } from './WordList.tsx'
import { luckText, outlookText } from './wording.ts'

export interface RowProps {
  readonly review: RowReview
  readonly round: PlayedRound
  readonly hidden: readonly Word[]
  readonly noun: string
}

export function RowDetail(props: RowProps): VNode {
  const { review, hidden, noun } = props
  const { row, before, after } = review
  return (
    <>
      <p>{luckText(review, noun)}</p>
      <p class="quiet">
        Each strip is cut into groups of words that earn the same clues, with the answer's in colour. Finer is
        better.
      </p>
      <div>
        {namedOptions(review).map(({ name, option }) => (
          <Split key={option.word} {...props} name={name} option={option} />
        ))}
        <Fold isLazy title={`${counted(before.length, noun)} before this guess`}>
          <WordList label="Words before this guess" {...withHidden(before, hidden)} />
        </Fold>
        {!isSolved(row.clues) && (
          <Fold isLazy title={`${counted(after.length, noun)} after it`}>
            <WordList label="Words after this guess" {...withHidden(after, hidden)} />
          </Fold>
        )}
      </div>
    </>
  )
}

/** A word that has several of the three parts is shown once. */
function namedOptions({
  played,
  best,
  everyday,
  better,
  depth,
}: RowReview): { name: string; option: Option }[] {
  const bestName = depth === 'full' ? 'best' : 'best found'
  const isBest = played.word === best.word
  const options = [{ name: isBest ? `yours, and the ${bestName}` : 'yours', option: played }]
  if (everyday && everyday.word !== best.word) {
    const name = `${bestName} everyday word`
    if (everyday.word !== played.word) options.push({ name, option: everyday })
    else options[0] = { name: `yours, and the ${name}`, option: played }
  }
  if (!isBest) {
    options.push({
      name: everyday?.word === best.word ? `${bestName}, and an everyday word` : bestName,
      option: best,
    })
  }
  if (better && options.every(({ option }) => option.word !== better.word))
    options.push({ name: 'better, and fits the clues', option: better })
  return options
}

function Split({ name, option, review, round, hidden }: RowProps & { name: string; option: Option }): VNode {
  // Each refinement brings a fresh copy of the same words, so their number stands for them.
  const groups = useMemo(
    () => groupsOf(option.word, review.judgedAgainst),
    [option.word, review.judgedAgainst.length],
  )
  const summary = (
    <>
      <b>{option.word.toUpperCase()}</b> <span class="quiet">{name}</span>
      <GroupStrip groups={groups} answer={round.answer} />
      <span class="quiet split-figures">
        <span>{groupsText(groups)}</span> <span>{outlookText(option)}</span>
      </span>
    </>
  )
  return (
    <Fold isLazy title={summary}>
      <GroupList groups={groups} hidden={hidden} />
    </Fold>
  )
}
