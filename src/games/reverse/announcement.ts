import { fillingOf, type ReverseRound, reverseStatus, shownWords } from '../../core/reverse-round.ts'
import { cluesText } from '../../ui/ClueStrip.tsx'
import { counted } from '../../ui/wording.ts'

/** The state of play and the picked row, for someone who hears them. */
export function announcementOf(round: ReverseRound, row: number): string {
  const status = reverseStatus(round)
  if (status === 'won') return 'Solved. Every row fits.'
  if (status === 'lost') return `You gave up. A solution: ${shownWords(round).join(', ').toUpperCase()}.`
  const { answer, rows } = round.puzzle
  const filling = fillingOf(round)
  const open = counted(filling.filter((word) => !word).length, 'row')
  const word = filling[row]
  const picked = `Row ${row + 1} ${word ? `holds ${word.toUpperCase()}` : `needs: ${cluesText(rows[row] ?? [])}`}`
  return `${open} to fill against ${answer.toUpperCase()}. ${picked}.`
}
