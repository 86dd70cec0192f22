import { pick, seededRandom, shuffled } from '../../src/core/random.ts'
import { score } from '../../src/core/score.ts'
import { gridText } from '../../src/core/share-text.ts'
import type { Word } from '../../src/core/word.ts'

export const EIGHT = ['Ada', 'Ben', 'Cy 🐝', 'Dédé', 'Mum', '+44 7700 900123', 'Grandpa Joe', 'Hana']

const ANSWER = 'apple' as Word
const MISSES = ['crane', 'moist', 'alley', 'puppy', 'ample', 'apply', 'maple', 'plead', 'lapse'] as Word[]
const GUESSES = [2, 3, 3, 3, 3, 4, 4, 4, 4, 4, 4, 5, 5, 5, 6, 7]
const TALK = [
  'That one was hard, I had four letters by the second row and still nearly lost',
  'Who is coming on Sunday? Lunch is at 12:30, and somebody has to fetch the folding chairs from the garage before the rain',
  'Well done 💚',
  'https://example.org/recipes/2024-03-12/lemon-tart',
  'Trains are off again.\nI will be about twenty minutes late, start without me',
  '\u200eimage omitted',
]
const TALK_A_RESULT = 6

/** A WhatsApp export in which each of `names` plays Wordle on each of `days` days, up to puzzle `last`. */
export function longChat(days: number, last: number, names: readonly string[] = EIGHT): string {
  const random = seededRandom(days)
  const lines: string[] = []
  const say = (name: string | undefined, text: string | undefined): number =>
    lines.push(`[03/02/2026, 07:40:11] ${name}: ${text}`)
  for (let number = last - days + 1; number <= last; number++) {
    for (const name of names) {
      const guesses = pick(GUESSES, random) ?? 4
      const words = [...shuffled(MISSES, random).slice(0, guesses - 1), ANSWER].slice(0, 6)
      const grid = gridText(
        words.map((word) => score(word, ANSWER)),
        'light',
      )
      say(name, `Wordle ${number.toLocaleString('en')} ${guesses > 6 ? 'X' : guesses}/6\n\n${grid}`)
      for (let said = 0; said < TALK_A_RESULT; said++) say(pick(names, random), pick(TALK, random))
    }
  }
  return lines.join('\r\n')
}
