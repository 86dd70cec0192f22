import type { VNode } from 'preact'
import { useId, useState } from 'preact/hooks'
import { type Day, isoDate, parseIsoDate } from '../../core/days.ts'
import { unpackGrid } from '../../core/league/entry.ts'
import { ALL_LEAGUE_GAMES } from '../../core/league/games.ts'
import { text } from '../../text/text.ts'
import { GridPicture } from '../../ui/GridPicture.tsx'
import { Chips } from './Chips.tsx'
import { NameField } from './NameField.tsx'
import { type Named, senderCalled } from './names.ts'
import { Select } from './Select.tsx'
import type { Found, GivenAnswers } from './use-reading.ts'

// What the preview asks, since the reader could not know it.

/** Whether some results are left out until a question about their dates is answered. */
export function isUndated(questions: Found['questions'], { dateOrder, copiedOn }: GivenAnswers): boolean {
  return questions.some(
    ({ kind }) => (kind === 'date-order' && !dateOrder) || (kind === 'copied-on' && copiedOn === undefined),
  )
}

interface Props {
  readonly questions: Found['questions']
  readonly answers: GivenAnswers
  readonly today: Day
  readonly onAnswers: (answers: GivenAnswers) => void
}

export function ReaderQuestions({ questions, answers, today, onAnswers }: Props): VNode {
  const { adding: words, day, tableName } = text.friends
  const dateField = useId()
  const ask = (question: Props['questions'][number]): VNode => {
    switch (question.kind) {
      case 'game':
        return (
          <Select
            key={question.kind}
            label={words.whichGame}
            options={ALL_LEAGUE_GAMES.map((game) => [game, tableName(game)])}
            value={answers.game ?? 'wordle'}
            onChange={(game) => onAnswers({ ...answers, game })}
          />
        )
      case 'date-order':
        return (
          <Chips<'day-first' | 'month-first'>
            key={question.kind}
            question={words.whichDate(question.example)}
            options={[
              ['day-first', text.dates.long(question.dayFirst)],
              ['month-first', text.dates.long(question.monthFirst)],
            ]}
            value={answers.dateOrder}
            onChange={(dateOrder) => onAnswers({ ...answers, dateOrder })}
          />
        )
      case 'copied-on':
        return (
          <Chips
            key={question.kind}
            question={words.whenCopied}
            options={[
              [today, day.today],
              [today - 1, day.yesterday],
            ]}
            value={answers.copiedOn}
            onChange={(copiedOn) => onAnswers({ ...answers, copiedOn })}
          >
            <div class="field">
              <label for={dateField}>{words.otherDay}</label>
              <input
                id={dateField}
                class="input"
                type="date"
                max={isoDate(today)}
                onChange={({ currentTarget }) => {
                  const copiedOn = parseIsoDate(currentTarget.value)
                  if (copiedOn !== undefined) onAnswers({ ...answers, copiedOn })
                }}
              />
            </div>
          </Chips>
        )
    }
  }
  return <>{questions.map(ask)}</>
}

/** A chat can have hundreds of members. The others can be typed. */
const MAX_NAMES = 40

interface WhoseProps {
  readonly results: Found['unclaimed']
  readonly names: readonly Named[]
  readonly sender: string | undefined
  readonly onSender: (sender: string) => void
}

/** Asks whose the results are. A name that the group or the chat knows is one tap. */
export function Whose({ results, names, sender, onSender }: WhoseProps): VNode {
  const words = text.friends.adding
  // A tap on a name empties the field.
  const [picks, setPicks] = useState(0)
  const [only] = results.length === 1 ? results : []
  return (
    <Chips
      question={only ? words.whose(only.game, only.entry.number, only.entry) : words.whoseAll(results.length)}
      detail={only?.entry.grid && <GridPicture rows={unpackGrid(only.entry.grid)} />}
      options={names.slice(0, MAX_NAMES).map(({ id, name }) => [id, name])}
      value={sender}
      onChange={(id) => {
        setPicks(picks + 1)
        onSender(id)
      }}
    >
      <NameField
        key={picks}
        label={names.length > 0 ? words.newName : words.name}
        name=""
        onName={(name) => onSender(senderCalled(name, names))}
      />
    </Chips>
  )
}
