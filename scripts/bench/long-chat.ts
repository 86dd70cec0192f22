import { type Day, isoDate } from '../../src/core/days.ts'
import { type LeagueGame, puzzleOfDay } from '../../src/core/league/games.ts'
import { pick, seededRandom, shuffled } from '../../src/core/random.ts'
import { score } from '../../src/core/score.ts'
import { gridText } from '../../src/core/share-text.ts'
import type { Word } from '../../src/core/word.ts'

export const SIX = ['Ada', 'Cy 🐝', 'Dédé', 'Mum', '+44 7700 900123', 'Grandpa Joe']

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

/** Of results, the share that somebody answers. It brings 30,000 of them to 5 MB. */
const TALK_A_RESULT = 0.48

type Random = () => number

function guessed(heading: string, random: Random): string {
  const guesses = pick(GUESSES, random) ?? 4
  const words = [...shuffled(MISSES, random).slice(0, guesses - 1), ANSWER].slice(0, 6)
  const grid = gridText(
    words.map((word) => score(word, ANSWER)),
    'light',
  )
  return `${heading} ${guesses > 6 ? 'X' : guesses}/6\n\n${grid}`
}

const upTo = (most: number, random: Random): number => Math.floor(random() * (most + 1))

const SHARE_TEXTS = {
  wordle: (number, random) => guessed(`Wordle ${number.toLocaleString('en')}`, random),
  connections: (number, random) =>
    `Connections\nPuzzle #${number}\n🟨🟨🟨🟨\n${'🟩🟩🟦🟩\n'.repeat(upTo(2, random))}🟩🟩🟩🟩\n🟦🟦🟦🟦\n🟪🟪🟪🟪`,
  strands: (number, random) =>
    `Strands #${number}\n“In the garden”\n${'💡'.repeat(upTo(2, random))}🔵🔵🟡\n🔵🔵🔵🔵`,
  quordle(number, random) {
    const [a, b, c, d] = shuffled([4, 5, 6, 7, 8, 9], random).map((row) => `${row}\ufe0f\u20e3`)
    return `Daily Quordle ${number}\n${a}${b}\n${c}${d}`
  },
  palabra: (number, random) => guessed(`La palabra del día #${number}`, random),
} satisfies Partial<Record<LeagueGame, (number: number, random: Random) => string>>

export const FIVE_GAMES = Object.keys(SHARE_TEXTS) as (keyof typeof SHARE_TEXTS)[]

/** A WhatsApp export in which each of `names` plays each of `games` on each of `days` days, up to `lastDay`. */
export function longChat(
  days: number,
  lastDay: Day,
  names: readonly string[] = SIX,
  games = FIVE_GAMES,
): string {
  const random = seededRandom(days)
  const lines: string[] = []
  for (let day = lastDay - days + 1; day <= lastDay; day++) {
    const stamp = `[${isoDate(day).split('-').reverse().join('/')}, 07:40:11]`
    for (const name of names) {
      for (const game of games) {
        lines.push(`${stamp} ${name}: ${SHARE_TEXTS[game](puzzleOfDay(game, day), random)}`)
        if (random() < TALK_A_RESULT) lines.push(`${stamp} ${pick(names, random)}: ${pick(TALK, random)}`)
      }
    }
  }
  return lines.join('\r\n')
}
