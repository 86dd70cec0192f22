import type { VNode } from 'preact'
import { useLayoutEffect, useRef, useState } from 'preact/hooks'
import { MAX_GUESSES } from '../../core/guess-round.ts'
import { alphabetOf, type Language, languageTraits } from '../../core/language/language.ts'
import { couldBeWordle, type PlayedRound, playedWith } from '../../core/played-round.ts'
import { couldBeAnswer, isSolved, score } from '../../core/score.ts'
import { readWordIn, type Word } from '../../core/word.ts'
import { pageLanguage } from '../../platform/words-language.ts'
import { text } from '../../text/text.ts'
import { BoardRow, TileBoard } from '../../ui/Board.tsx'
import { Alert } from '../../ui/Live.tsx'
import { Page } from '../../ui/Page.tsx'
import { scoredTiles, type TileView } from '../../ui/Tile.tsx'
import { WordField } from '../../ui/WordField.tsx'
import type { ReadRow } from '../../worker/vision-jobs.ts'
import { enterCheck, useBackFromCheck } from '../back-to-coach.ts'
import { fillGameForm, formRule, guessesText } from '../elsewhere/game-form.ts'
import { useKeeping } from '../elsewhere/keeping.tsx'
import { ReviewButton } from '../elsewhere/ReviewButton.tsx'
import { openInSolver } from '../elsewhere/to-solver.ts'
import { WordleDay } from '../elsewhere/WordleDay.tsx'
import { RowDialog } from './RowDialog.tsx'
import { languagesWith, type ReadScreenshot } from './read-screenshot.ts'
import { ScreenshotField } from './ScreenshotField.tsx'
import './CheckPage.css'

interface Props {
  readonly read: ReadScreenshot
  readonly onLanguage: (language: Language) => void
  readonly onClose: () => void
}

/** The board as it was read, for the player to put right and confirm. */
export function CheckPage({ read: { board, language, reading }, onLanguage, onClose }: Props): VNode {
  const t = text.coach.screenshot
  const [rows, setRows] = useState(reading.rows)
  const [opened, setOpened] = useState<number>()
  const [typedAnswer, setTypedAnswer] = useState('')
  const [wordle, setWordle] = useState<number>()
  const [tries, setTries] = useState(0)
  const form = useRef<HTMLFormElement>(null)
  const keeping = useKeeping()
  useLayoutEffect(enterCheck, [])
  useBackFromCheck(onClose)

  const last = rows.at(-1)
  const isWon = !!last && isSolved(last.clues)
  const isUnfinished = !isWon && rows.length < MAX_GUESSES
  const typed = readWordIn(alphabetOf(language), typedAnswer, [board.length])
  const answer = isWon ? last.word : !isUnfinished && typed.kind === 'word' ? typed.word : undefined
  const played = (found: Word): PlayedRound =>
    playedWith(
      formRule(),
      found,
      rows.map(({ word }) => word),
      language,
    )

  function fault(): string | undefined {
    if (!answer) return isUnfinished || typedAnswer.trim() ? undefined : text.coach.form.needsAnswer
    const early = rows.findIndex(({ word }, place) => word === answer && place < rows.length - 1)
    if (early >= 0) return text.coach.form.wonEarlier(answer, early + 1)
    const misfit = rows.findIndex((row) => !couldBeAnswer(answer, row))
    return misfit < 0 ? undefined : t.misfit(misfit + 1, answer)
  }
  const submit = (event: Event): void => {
    event.preventDefault()
    setTries(tries + 1)
    if (isUnfinished) openInSolver(rows, language)
    else if (!answer) form.current?.querySelector<HTMLElement>('.input.word')?.focus()
    else if (!fault()) keeping.review(played(answer), { wordle })
  }
  const tilesOf = (row: ReadRow): TileView[] =>
    scoredTiles(row).map((tile, position) => {
      const isWrong = tries > 0 && answer && score(row.word, answer)[position] !== tile.state
      return { ...tile, mark: isWrong ? 'wrong' : row.doubtful.includes(position) ? 'related' : undefined }
    })
  const choose = (place: number, seen: ReadRow, word: Word): void => {
    // A tile in doubt may have had its colour covered too.
    const scored = isWon ? score(word, place === rows.length - 1 ? word : last.word) : seen.clues
    const clues = seen.clues.map((clue, at) => (seen.doubtful.includes(at) && scored[at]) || clue)
    setRows(rows.with(place, { ...seen, word, clues, doubtful: [] }))
  }
  const typeInstead = (): void => {
    pageLanguage.value = language
    fillGameForm({
      guesses: guessesText(rows),
      answer: typedAnswer,
      rule: formRule(),
      lost: isWon ? '' : 'yes',
    })
    onClose()
  }
  const languages = languagesWith(board.length)
  const openedRow = opened === undefined ? undefined : rows[opened]

  return (
    <Page title={t.title} width="wide">
      <form ref={form} class="columns check" noValidate onSubmit={submit}>
        <div
          class="card stack"
          data-reading={reading.isSure ? 'sure' : 'unsure'}
          style={`--columns:${board.length}`}
        >
          <TileBoard label={t.board}>
            {rows.map((row, place) => (
              <BoardRow
                key={place}
                label={text.coach.review.row.label(place + 1, row.word)}
                tiles={tilesOf(row)}
                onTap={() => setOpened(place)}
              />
            ))}
          </TileBoard>
          <p class="quiet small">{t.tapToCorrect}</p>
        </div>
        <div class="stack">
          {reading.rows.map(
            (seen, place) =>
              seen.doubtful.length > 0 && (
                <fieldset key={place} class="card check-doubt">
                  <legend>{t.doubtfulRow(place + 1, seen.choices.length > 0)}</legend>
                  <div class="pills">
                    {seen.choices.map((word) => (
                      <button
                        key={word}
                        type="button"
                        class="button"
                        translate={false}
                        aria-pressed={word === rows[place]?.word}
                        onClick={() => choose(place, seen, word)}
                      >
                        {word.toUpperCase()}
                      </button>
                    ))}
                    <button type="button" class="button" onClick={() => setOpened(place)}>
                      {seen.choices.length > 0 ? t.otherWord : t.correctRow}
                    </button>
                  </div>
                </fieldset>
              ),
          )}
          {reading.doubts.length > 0 && (
            <div class="card stack small">
              {reading.doubts.map((doubt) => (
                <p key={doubt}>{t.doubts[doubt]}</p>
              ))}
            </div>
          )}
          {!isWon && !isUnfinished && (
            <div class="card stack">
              <p>{t.lost}</p>
              <WordField
                label={text.coach.form.answer}
                text={typedAnswer}
                language={language}
                lengths={[board.length]}
                isSubmitted={tries > 0}
                onInput={setTypedAnswer}
              />
            </div>
          )}
          {isUnfinished && <p>{t.unfinished}</p>}
          {!isUnfinished && last && couldBeWordle(played(last.word)) && (
            <WordleDay value={wordle} onChange={setWordle} />
          )}
          <Alert class="error small" occasion={tries}>
            {tries > 0 && fault()}
          </Alert>
          {isUnfinished ? (
            <button type="submit" class="button primary">
              {t.toSolver}
            </button>
          ) : (
            <ReviewButton />
          )}
          <div class="check-others">
            <button type="button" class="button plain" onClick={typeInstead}>
              {t.typeInstead}
            </button>
            <ScreenshotField look="plain" />
            {languages.length > 1 && (
              <select
                class="input"
                aria-label={t.language}
                value={language}
                onChange={({ currentTarget }) =>
                  onLanguage(languages[currentTarget.selectedIndex] ?? language)
                }
              >
                {languages.map((each) => (
                  <option key={each} value={each} lang={each}>
                    {languageTraits(each).name}
                  </option>
                ))}
              </select>
            )}
          </div>
        </div>
      </form>
      {opened !== undefined && openedRow && (
        <RowDialog
          place={opened}
          row={openedRow}
          language={language}
          onChange={(row) => setRows(rows.with(opened, { ...openedRow, ...row, doubtful: [] }))}
          onClose={() => setOpened(undefined)}
        />
      )}
      {keeping.question}
    </Page>
  )
}
