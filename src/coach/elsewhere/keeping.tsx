import { signal } from '@preact/signals'
import type { VNode } from 'preact'
import { useRef, useState } from 'preact/hooks'
import { dayOfPuzzle } from '../../core/league/games.ts'
import { couldBeWordle, type PlayedRound, playedCode } from '../../core/played-round.ts'
import { history } from '../../play/history.ts'
import { goTo } from '../../play/visit.ts'
import { gameReviewHref } from '../../routing/routes.ts'
import { text } from '../../text/text.ts'
import { Dialog } from '../../ui/Dialog.tsx'
import { type Conflict, conflictsOf } from './conflicts.ts'
import { fillGameForm } from './game-form.ts'
import { underObeyedRule } from './typed-round.ts'

/** How to take back what has just been done to the game with that code. Its review offers it, and then forgets it. */
export const lastKeeping = signal<{ code: string; undo(): Promise<void> }>()

interface Options {
  /** Left out, a game that is kept already stays on its day. */
  readonly wordle?: number | 'none' | undefined
  readonly editedFrom?: PlayedRound | undefined
}

interface Keeping {
  /** False if the player was asked about the day, and backed out. */
  keep(round: PlayedRound, options: Options): Promise<boolean>
  /** Keeps the game, and goes to its review. */
  review(round: PlayedRound, options: Options): Promise<void>
  /** The dialog that asks, to put on the page. */
  readonly question: VNode | undefined
}

type Reply = 'this-day' | 'no-day' | undefined

export function useKeeping(): Keeping {
  const [question, setQuestion] = useState<VNode>()
  const isReviewing = useRef(false)

  async function query(
    number: number,
    round: PlayedRound,
    editedFrom: Options['editedFrom'],
  ): Promise<Reply> {
    const [kept, { all: groups }] = await Promise.all([history.keptWordles(), history.groups()])
    const conflicts = conflictsOf({ number, round }, { kept, groups, editedFrom })
    if (conflicts.length === 0) return 'this-day'
    return new Promise<Reply>((reply) =>
      setQuestion(<ConflictDialog number={number} conflicts={conflicts} onReply={reply} />),
    ).finally(() => setQuestion(undefined))
  }

  const keep: Keeping['keep'] = async (round, { wordle, editedFrom }) => {
    const number = couldBeWordle(round) ? wordle : undefined
    const reply = typeof number === 'number' ? await query(number, round, editedFrom) : 'this-day'
    if (!reply) return false
    const day = reply === 'this-day' ? number : 'none'
    if (day === undefined && !editedFrom && (await history.isGameKept(round))) return true
    const code = playedCode(round)
    const earlier = lastKeeping.value?.code === code ? lastKeeping.value : undefined
    const undo = await history.keepGame(round, editedFrom, day)
    lastKeeping.value = { code, undo: () => undo().then(earlier?.undo) }
    return true
  }

  const review: Keeping['review'] = async (round, options) => {
    if (isReviewing.current) return
    isReviewing.current = true
    isReviewing.current = await keep(underObeyedRule(round), options)
    if (!isReviewing.current) return
    fillGameForm({ rule: round.rule })
    goTo(gameReviewHref(playedCode(round)))
  }
  return { keep, review, question }
}

interface Props {
  readonly number: number
  readonly conflicts: readonly Conflict[]
  readonly onReply: (reply: Reply) => void
}

function ConflictDialog({ number, conflicts, onReply }: Props): VNode {
  const t = text.coach.wordleDay.conflict
  const sentence = (conflict: Conflict): string =>
    conflict.kind === 'kept-game'
      ? t.keptGame(conflict.answer)
      : conflict.kind === 'group-answer'
        ? t.groupAnswer(conflict.group, conflict.answer)
        : t.groupResult(conflict.group)
  return (
    <Dialog title={t.title(dayOfPuzzle('wordle', number))} onClose={() => onReply(undefined)}>
      {conflicts.map((conflict, place) => (
        <p key={place}>{sentence(conflict)}</p>
      ))}
      <div class="actions">
        <button type="button" class="button" data-final onClick={() => onReply('this-day')}>
          {t.thisDay}
        </button>
        <button type="button" class="button" data-final onClick={() => onReply('no-day')}>
          {t.noDay}
        </button>
      </div>
    </Dialog>
  )
}
