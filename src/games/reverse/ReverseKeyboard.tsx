import { useComputed } from '@preact/signals'
import type { VNode } from 'preact'
import { barredInRound, spentLetters } from '../../core/reverse-letters.ts'
import { fillingOf } from '../../core/reverse-round.ts'
import { buzz } from '../../platform/haptics.ts'
import { text } from '../../text/text.ts'
import { Keyboard, type KeyDetail } from '../../ui/Keyboard.tsx'
import type { Reversing } from './reversing.ts'

/** Dims the letters that are barred from the picked tile. They still type, so that a refusal can explain. */
export function ReverseKeyboard({ reversing }: { reversing: Reversing }): VNode {
  const { round, words, press, pickedRow, cursor, givens, givenNext } = reversing
  const { rule, puzzle } = round.peek()
  const spent = useComputed(() => spentLetters(rule, puzzle.answer, fillingOf(round.value), pickedRow.value))
  const barred = useComputed(() => barredInRound(round.value, pickedRow.value))
  const dimmed = useComputed(() => {
    const { row, position } = cursor.value
    const onTile = givens.value[row]?.[position] ? undefined : barred.value[position]
    return new Set([...(onTile ?? spent.value.keys())].filter((letter) => letter !== givenNext.value))
  })
  const spentIn = (row: number): KeyDetail => ({
    marks: <small class="spent">{row + 1}</small>,
    news: text.reverse.spoken.spentKey(row),
  })
  const details = useComputed(() => new Map([...spent.value].map(([letter, row]) => [letter, spentIn(row)])))
  return (
    <Keyboard words={words} dimmed={dimmed} details={details} onKey={press} onTouch={() => buzz('key')} />
  )
}
