import type { VNode } from 'preact'
import { alphabetOf } from '../../core/language/language.ts'
import { type Clues, couldBeAnswer, isSolved } from '../../core/score.ts'
import { isWordIn, type Word } from '../../core/word.ts'
import { keep } from '../../platform/kept.ts'
import { wordsLanguage } from '../../platform/words-language.ts'
import { useHistory } from '../../play/history.ts'
import { text } from '../../text/text.ts'
import { BoardRow, TileBoard } from '../../ui/Board.tsx'
import { Alert } from '../../ui/Live.tsx'
import { usualOpener } from '../trends/past-games.ts'
import { GAME_FORM } from './game-form.ts'
import { partsOf, type Typed } from './typed-round.ts'

interface Props {
  readonly grid: readonly Clues[]
  readonly typed: Typed
}

/** A pasted grid, which fills with the words as they are typed. */
export function SharedGrid({ grid, typed }: Props): VNode {
  const t = text.coach.sharedGrid
  const language = wordsLanguage.value
  const length = grid[0]?.length ?? 0
  const isWord = (part: unknown): part is Word => isWordIn(alphabetOf(language), part, length)
  const parts = partsOf(typed.guesses)
  const isWon = grid.some(isSolved)
  const answer = [partsOf(typed.answer)[0], isWon && parts[grid.length - 1]].find(isWord)
  const rows = grid.map((clues, place) => {
    const word = parts[place] ?? (isSolved(clues) ? answer : undefined) ?? ''
    return { word, clues, isMisfit: !!answer && isWord(word) && !couldBeAnswer(answer, { word, clues }) }
  })
  const misfit = rows.findIndex(({ isMisfit }) => isMisfit)
  const opener = useHistory(() => usualOpener(language, length), [language, length])
  const isOpenerOffered =
    opener &&
    answer &&
    opener !== answer &&
    parts.length === 0 &&
    couldBeAnswer(answer, { word: opener, clues: grid[0] ?? [] })
  return (
    <div class="stack shared-grid">
      <p class="small">{t.ask}</p>
      <div>
        <TileBoard label={t.board}>
          {rows.map(({ word, clues, isMisfit }, place) => (
            <BoardRow
              key={place}
              label={text.coach.screenshot.row.title(place + 1)}
              class={isMisfit ? 'misfit' : ''}
              tiles={clues.map((state, position) => ({ letter: word.charAt(position), state }))}
            />
          ))}
        </TileBoard>
        <div>
          {isOpenerOffered && (
            <button type="button" class="button" onClick={() => keep(GAME_FORM.guesses, `${opener} `)}>
              {t.opener(opener)}
            </button>
          )}
          <button type="button" class="button plain" onClick={() => keep(GAME_FORM.grid, '')}>
            {t.remove}
          </button>
        </div>
      </div>
      <Alert class="error small">
        {answer && misfit >= 0 && t.misfit(rows[misfit]?.word ?? '', misfit + 1, answer)}
      </Alert>
    </div>
  )
}
