import { pick, type Random } from './random.ts'
import type { Word } from './word.ts'

/** One of the answers that have been played least, so that none repeats until all have had their turn. */
export function nextAnswer(
  answers: readonly Word[],
  played: readonly Word[],
  random: Random,
): Word | undefined {
  const plays = new Map(answers.map((answer) => [answer, 0]))
  for (const answer of played) {
    const count = plays.get(answer)
    if (count !== undefined) plays.set(answer, count + 1)
  }
  const fewest = Math.min(...plays.values())
  return pick(
    answers.filter((answer) => plays.get(answer) === fewest),
    random,
  )
}

/** So many different answers, each chosen as `nextAnswer` would. */
export function nextAnswers(
  answers: readonly Word[],
  played: readonly Word[],
  count: number,
  random: Random,
): Word[] {
  const chosen: Word[] = []
  for (let board = 0; board < count; board++) {
    const answer = nextAnswer(
      answers.filter((word) => !chosen.includes(word)),
      played,
      random,
    )
    if (answer) chosen.push(answer)
  }
  return chosen
}
