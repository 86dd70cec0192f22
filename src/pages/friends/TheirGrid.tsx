import type { VNode } from 'preact'
import { useEffect, useMemo, useState } from 'preact/hooks'
import { dayAt } from '../../core/days.ts'
import { type Entry, unpackGrid } from '../../core/league/entry.ts'
import { dayOfPuzzle, isForeign, type LeagueGame, leagueTraits } from '../../core/league/games.ts'
import { isSolved } from '../../core/score.ts'
import { traitsOf, VARIANTS } from '../../core/variant.ts'
import { readWord, WORD_LENGTH, type Word } from '../../core/word.ts'
import { ENGLISH_FIVE, type PackId } from '../../core/word-pack.ts'
import { keep, kept } from '../../platform/kept.ts'
import { goTo } from '../../play/visit.ts'
import { customHref } from '../../routing/routes.ts'
import { text } from '../../text/text.ts'
import { Dialog } from '../../ui/Dialog.tsx'
import { GridPicture } from '../../ui/GridPicture.tsx'
import { Alert } from '../../ui/Live.tsx'
import { WordField } from '../../ui/WordField.tsx'
import { loadPack } from '../../words/packs.ts'
import { ask } from '../../worker/client.ts'

// A friend's grid as a Reverse puzzle. If its answer is an open Daily's, the puzzle's own page holds it back.

export interface TheirGrid {
  readonly name: string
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

/** So that the next friend's grid of the same Wordle needs no typing. */
const LAST_ANSWER = 'friends/wordle-answer'

function lastAnswer({ entry }: TheirGrid): Word | undefined {
  const [number, word = ''] = kept(LAST_ANSWER).split(' ')
  const read = readWord(word)
  return number === String(entry.number) && read.kind === 'word' ? read.word : undefined
}

/** Opens Fivefold's grid at once, and asks for Wordle's answer. */
export function PlayTheirGrid({ grid, onClose }: { grid: TheirGrid; onClose: () => void }): VNode | null {
  const { name, game, entry } = grid
  const isTyped = isForeign(game)
  const words = text.friends.theirGrid
  const [written, setWritten] = useState(isTyped ? (lastAnswer(grid) ?? '') : '')
  const [isSubmitted, setSubmitted] = useState(false)
  const [fault, setFault] = useState('')
  const closed = useMemo(() => new AbortController(), [])

  const variant = VARIANTS.find((known) => known === game)
  const pack = variant ? traitsOf(variant) : ENGLISH_FIVE

  async function play(typed?: Word): Promise<void> {
    try {
      const answer = typed ?? (await loadPack(pack)).dailyAnswer(dayOfPuzzle(game, entry.number))
      const href = await linkFor(entry, answer, pack, closed.signal)
      if (href && isTyped) keep(LAST_ANSWER, `${entry.number} ${answer}`)
      if (href) goTo(href)
      else if (isTyped) setFault(words.wrongAnswer(answer.toUpperCase()))
      else setFault(words.noPuzzle)
    } catch {
      setFault(words.failed)
    }
  }

  useEffect(() => {
    if (!isTyped) play()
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
            <b dir="auto">{name}</b>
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
