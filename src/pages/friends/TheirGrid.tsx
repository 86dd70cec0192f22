import type { VNode } from 'preact'
import { useEffect, useMemo, useState } from 'preact/hooks'
import { dayAt } from '../../core/days.ts'
import { type Entry, unpackGrid } from '../../core/league/entry.ts'
import { dayOfPuzzle, isForeign, type LeagueGame, leagueTraits } from '../../core/league/games.ts'
import { chosen, type Group, TOPICS } from '../../core/league/group.ts'
import { withoutPhoneNumber } from '../../core/league/link/sharing.ts'
import type { Player } from '../../core/league/players.ts'
import { isSolved } from '../../core/score.ts'
import { ALL_VARIANTS, traitsOf } from '../../core/variant.ts'
import { readWord, WORD_LENGTH, type Word } from '../../core/word.ts'
import { ENGLISH_FIVE, type PackId } from '../../core/word-pack.ts'
import { noteFriendsGrid } from '../../games/reverse/friends-grid.ts'
import { keep, kept } from '../../platform/kept.ts'
import { history } from '../../play/history.ts'
import { skipSpoilerWarning } from '../../play/maker-draft.ts'
import { goTo } from '../../play/visit.ts'
import { customHref } from '../../routing/routes.ts'
import { text } from '../../text/text.ts'
import { Dialog } from '../../ui/Dialog.tsx'
import { GridPicture } from '../../ui/GridPicture.tsx'
import { Alert } from '../../ui/Live.tsx'
import { WordField } from '../../ui/WordField.tsx'
import { loadPack } from '../../words/packs.ts'
import { ask } from '../../worker/client.ts'
import { isCalledYou } from './shared-names.ts'
import { decide } from './use-groups.ts'

// A friend's grid as a Reverse puzzle. If its answer is an open Daily's, the puzzle's own page holds it back.

export interface TheirGrid {
  readonly player: Player
  readonly game: LeagueGame
  readonly entry: Entry
}

/**
 * A win in one has no row to fill, Wordle's kin are in words that Fivefold does not have, and the answer of a day that
 * is still to come is not told.
 */
export function isPlayable(game: LeagueGame, { grid, number }: Entry): boolean {
  const isKnown = isForeign(game) ? game === 'wordle' : dayOfPuzzle(game, number) <= dayAt(Date.now())
  return leagueTraits(game).tiles === WORD_LENGTH && isKnown && !unpackGrid(grid).every(isSolved)
}

/** Under the friend's own rule if our words can keep it, else under Free. */
async function linkFor(
  { grid, rule }: Entry,
  answer: Word,
  pack: PackId,
  signal: AbortSignal,
): Promise<string | undefined> {
  for (const tried of new Set([rule, 'free' as const])) {
    const appraisal = await ask('appraiseGrid', { answer, rows: unpackGrid(grid), rule: tried }, pack, {
      signal,
    })
    if ('code' in appraisal) return customHref('reverse', appraisal.code)
  }
  return undefined
}

/** For a link's table, which has no group to hold it: the number and answer of the last Wordle typed. */
const LAST_ANSWER = 'friends/wordle-answer'

function typedBefore(number: number, group: Group | undefined): string {
  const [last, word = ''] = kept(LAST_ANSWER).split(' ')
  return (group && chosen(group, TOPICS.wordleAnswer(number))) || (last === String(number) ? word : '')
}

interface Props {
  readonly grid: TheirGrid
  /** It remembers each Wordle's answer. */
  readonly group?: Group
  readonly onClose: () => void
}

/** Opens Fivefold's grid at once. For Wordle it asks for the answer, which is filled in once it is known. */
export function PlayTheirGrid({ grid, group, onClose }: Props): VNode | null {
  const { player, game, entry } = grid
  const isTyped = isForeign(game)
  const words = text.friends.theirGrid
  const [written, setWritten] = useState(() => typedBefore(entry.number, group))
  const [isSubmitted, setSubmitted] = useState(false)
  const [fault, setFault] = useState('')
  const closed = useMemo(() => new AbortController(), [])

  const variant = ALL_VARIANTS.find((known) => known === game)
  const pack = variant ? traitsOf(variant) : ENGLISH_FIVE

  async function play(typed?: Word): Promise<void> {
    try {
      const day = dayOfPuzzle(game, entry.number)
      const answer = typed ?? (await loadPack(pack)).dailyAnswer(day)
      const href = await linkFor(entry, answer, pack, closed.signal)
      if (!href) return setFault(isTyped ? words.wrongAnswer(answer.toUpperCase()) : words.noPuzzle)
      if (isTyped) {
        if (group) decide(group, { [TOPICS.wordleAnswer(entry.number)]: answer })
        else keep(LAST_ANSWER, `${entry.number} ${answer}`)
        skipSpoilerWarning(href)
      }
      // The player's own grid would be "You's Sunday".
      if (!isCalledYou(player)) {
        const name = withoutPhoneNumber(player.name)
        noteFriendsGrid(href, { name, day, puzzle: text.friends.puzzle(game, entry.number) })
      }
      goTo(href)
    } catch {
      setFault(words.failed)
    }
  }

  useEffect(() => {
    if (!isTyped) play()
    else
      history.keptWordles().then((games) => {
        const answer = games.find(({ number }) => number === entry.number)?.round.answer
        setWritten((typed) => typed || (answer ?? ''))
      })
    return () => closed.abort()
  }, [])

  if (!isTyped && !fault) return null
  return (
    <Dialog title={words.title} onClose={onClose}>
      <form
        class="stack"
        onSubmit={(event) => {
          event.preventDefault()
          const read = readWord(written)
          setSubmitted(true)
          if (read.kind === 'word') play(read.word)
        }}
      >
        <div class="friends-their-grid">
          <GridPicture rows={unpackGrid(entry.grid)} />
          <p>
            <b dir="auto">{player.name}</b>
            {(isTyped ? words.typeAnswer : text.friends.puzzle)(game, entry.number)}
          </p>
        </div>
        {isTyped && (
          <WordField
            language={pack.language}
            lengths={[pack.length]}
            label={words.answer}
            text={written}
            isSubmitted={isSubmitted}
            onInput={(typed) => {
              setWritten(typed)
              setSubmitted(false)
              setFault('')
            }}
          />
        )}
        <Alert class="error">{fault}</Alert>
        {isTyped && (
          <button type="submit" class="button primary">
            {words.play}
          </button>
        )}
      </form>
    </Dialog>
  )
}
