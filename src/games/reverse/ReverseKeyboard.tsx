import type { VNode } from 'preact'
import { useMemo } from 'preact/hooks'
import { barredLetters } from '../../core/reverse-letters.ts'
import { fillingOf } from '../../core/reverse-round.ts'
import { buzz } from '../../platform/haptics.ts'
import { Keyboard } from '../../ui/Keyboard.tsx'
import type { Reversing } from './use-reverse.ts'

/** Dims the letters that are barred from the picked tile. They still type, so that a refusal can explain. */
export function ReverseKeyboard({ reversing: { round, cursor, press } }: { reversing: Reversing }): VNode {
  const { answer, rows } = round.puzzle
  const barred = useMemo(
    () => barredLetters(round.rule, answer, rows[cursor.row] ?? [], fillingOf(round), cursor.row),
    [round, cursor.row],
  )
  return <Keyboard dimmed={barred[cursor.position]} onKey={press} onTouch={() => buzz('key')} />
}
