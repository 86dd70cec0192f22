import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import type { Page } from 'playwright-core'
import { MAX_PASTE_BYTES } from '../../src/core/pasted-grids.ts'
import { pick, seededRandom, shuffled } from '../../src/core/random.ts'
import { cluesOfNumber } from '../../src/core/reverse-code.ts'
import { fillRow, newReverseRound, takeHint } from '../../src/core/reverse-play.ts'
import { type ReversePuzzle, type ReverseRound, reverseStatus } from '../../src/core/reverse-round.ts'
import { RULES, type Rule } from '../../src/core/rules.ts'
import { type Clues, sameClues, score } from '../../src/core/score.ts'
import type { Word } from '../../src/core/word.ts'
import { ENGLISH_FIVE } from '../../src/core/word-pack.ts'
import type { InputOf, JobName, JobReply, ResultOf } from '../../src/worker/jobs.ts'
import { readLexicon } from '../words/read.ts'
import { type Bench, newProfile, percentile } from './bench.ts'

const PUZZLES_PER_LEVEL = 100
const GRIDS_PER_KIND = 100

const lexicon = readLexicon(ENGLISH_FIVE)
const random = seededRandom(1)
const moment = { at: 1, elapsed: 1 }

type Timed<Name extends JobName> = { result: ResultOf<Name>; ms: number }

/** From asking to the result, or to the first progress that holds a verdict, in the built app's own worker. */
async function timeJob<Name extends JobName>(
  page: Page,
  name: Name,
  input: InputOf<Name>,
  until: 'verdict' | 'end' = 'verdict',
): Promise<Timed<Name>> {
  const timed = await page.evaluate(
    ({ until, ...request }) =>
      new Promise((resolve, reject) => {
        const worker: Worker = Reflect.get(globalThis, 'benchWorker')
        const id = performance.now()
        worker.onmessage = ({ data }: MessageEvent<JobReply>) => {
          if (
            data.id !== id ||
            (data.kind === 'progress' && (until === 'end' || !Object(data.value).verdict))
          )
            return
          if (data.kind === 'failure') reject(new Error(String(data.value)))
          resolve({ result: data.value, ms: performance.now() - id })
          worker.postMessage({ kind: 'cancel', id })
        }
        worker.postMessage({
          kind: 'start',
          id,
          ...request,
          words: Reflect.get(globalThis, 'benchWords'),
        })
      }),
    { name: String(name), input: input as unknown, until },
  )
  return timed as Timed<Name>
}

export async function measure(bench: Bench): Promise<void> {
  const context = await newProfile(bench.browser, { serviceWorkers: 'block' })
  const page = await context.newPage()
  // The page hands its worker the packed words with each job. These are taken from a real one.
  await page.addInitScript(() => {
    const post = Worker.prototype.postMessage
    Worker.prototype.postMessage = function (request: { words?: unknown }) {
      if (request.words) Reflect.set(globalThis, 'benchWords', request.words)
      post.call(this, request)
    }
  })
  await page.goto(`${bench.url}#/solver/reverse`)
  await page.getByLabel('Answer', { exact: true }).fill('zqzqz')
  await page.getByText('Is it mistyped?').waitFor()
  const file = readdirSync(join(bench.folder, 'assets')).find((name) => name.startsWith('worker-'))
  await page.evaluate(
    (path) => void Reflect.set(globalThis, 'benchWorker', new Worker(path, { type: 'module' })),
    `assets/${file}`,
  )
  bench.report('Worker started', (await timeJob(page, 'readGrids', '')).ms, 'ms')

  const puzzles = await measureGenerator(bench, page)
  await measureHints(bench, page, puzzles)
  await measureSolver(bench, page)
  await measureDeadEnds(bench, page, puzzles)
  await measureParser(bench, page)
  await context.close()
}

async function measureGenerator(bench: Bench, page: Page): Promise<[ReversePuzzle, Rule][]> {
  const puzzles: [ReversePuzzle, Rule][] = []
  let hardestBelow = 0
  for (const rule of RULES) {
    const runs: Timed<'generateReverse'>[] = []
    for (let seed = 0; seed < PUZZLES_PER_LEVEL; seed++) {
      runs.push(await timeJob(page, 'generateReverse', { rule, seed, played: [], barred: [] }))
    }
    const made = runs.flatMap((run) => run.result ?? [])
    const efforts = made.map(({ difficulty }) => difficulty.effort)
    const deadEnds = made.map(({ difficulty }) => 100 * difficulty.deadEnds)
    bench.report(
      `${rule}: Practice puzzle generated, 95th percentile`,
      percentile(
        runs.map((run) => run.ms),
        95,
      ),
      'ms',
      { atMost: 100 },
    )
    bench.report(`${rule}: effort, 5th percentile`, percentile(efforts, 5), 'words', {
      atLeast: hardestBelow,
    })
    bench.report(`${rule}: effort, median`, percentile(efforts, 50), 'words')
    hardestBelow = percentile(efforts, 95)
    bench.report(`${rule}: effort, 95th percentile`, hardestBelow, 'words')
    bench.report(`${rule}: attempts that meet a dead end, median`, percentile(deadEnds, 50), '%')
    puzzles.push(...made.slice(0, 40).map(({ puzzle }): [ReversePuzzle, Rule] => [puzzle, rule]))
  }
  return puzzles
}

/** Each puzzle gets up to three careless rows, and is then solved by hints alone. */
async function measureHints(bench: Bench, page: Page, puzzles: [ReversePuzzle, Rule][]): Promise<void> {
  const firsts: number[] = []
  const all: number[] = []
  for (const [puzzle, rule] of puzzles) {
    let round: ReverseRound = newReverseRound({ mode: 'practice', id: 'bench' }, puzzle, rule)
    const careless = shuffled([...puzzle.rows.entries()], random).slice(1, 1 + Math.floor(random() * 4))
    for (const [row, clues] of careless) {
      const word = pick(
        lexicon.accepted.filter((other) => sameClues(score(other, puzzle.answer), clues)),
        random,
      )
      const outcome = fillRow(round, row, word ?? '', moment, lexicon.isAccepted)
      if (outcome.kind === 'played') round = outcome.round
    }
    const times: number[] = []
    for (let row = 0; reverseStatus(round) === 'playing'; ) {
      const { result, ms } = await timeJob(page, 'reverseHint', { round, row, draft: [] })
      if (!result) throw new Error(`There was no hint for ${puzzle.answer}.`)
      round = takeHint(round, result, moment)
      if ('row' in result.hint) row = result.hint.row
      times.push(ms)
    }
    firsts.push(...times.slice(0, 1))
    all.push(...times)
  }
  bench.report(`Hint, 95th percentile of ${all.length}`, percentile(all, 95), 'ms', { atMost: 50 })
  bench.report("A puzzle's first hint, 95th percentile", percentile(firsts, 95), 'ms', { atMost: 50 })
}

async function measureSolver(bench: Bench, page: Page): Promise<void> {
  const found = (clues: Clues): number => clues.filter((clue) => clue !== 'absent').length
  const some = (least: number, row: () => Clues): Clues[] =>
    Array.from({ length: least + Math.floor(random() * (7 - least)) }, row)
  // Most random paintings fail at a glance, so the kinds that need a real search are timed apart.
  const kinds: Record<string, (answer: Word) => Clues[]> = {
    'any painting': () => some(1, () => cluesOfNumber(Math.floor(random() * 242))),
    "real words' clues, sorted": (answer) =>
      some(3, () => score(pick(lexicon.everyday, random) ?? answer, answer)).sort(
        (a, b) => found(a) - found(b),
      ),
    'rows of × and single ↔': () =>
      some(4, () => cluesOfNumber(pick([0, 0, 0, 1, 3, 9, 27, 81], random) ?? 0)).sort(
        (a, b) => found(a) - found(b),
      ),
    'five or six rows of ×': () => some(5, () => cluesOfNumber(0)),
  }
  for (const [kind, rowsFor] of Object.entries(kinds)) {
    const times: number[] = []
    for (const answer of shuffled(lexicon.answers, random).slice(0, GRIDS_PER_KIND)) {
      times.push(
        (await timeJob(page, 'solveGrid', { answer, rows: rowsFor(answer), rule: 'strict', pins: [] })).ms,
      )
    }
    bench.report(`Strict grid settled, 95th percentile: ${kind}`, percentile(times, 95), 'ms', {
      atMost: 200,
    })
  }
}

async function measureDeadEnds(bench: Bench, page: Page, puzzles: [ReversePuzzle, Rule][]): Promise<void> {
  const times: number[] = []
  for (const [{ answer, rows }, rule] of puzzles.filter(([, level]) => level === 'strict'))
    times.push((await timeJob(page, 'solveGrid', { answer, rows, rule, pins: [] }, 'end')).ms)
  bench.report("A Strict puzzle's dead ends all marked, 95th percentile", percentile(times, 95), 'ms')
}

async function measureParser(bench: Bench, page: Page): Promise<void> {
  const pieces = [
    'Ana: Wordle 1,234 2/6\n⬛🟨⬛⬛⬛\n🟩🟩🟩🟩🟩\nwell done\n',
    '🟩',
    ' ',
    '\n',
    ':large_',
    'a 1',
    '> ',
    '-',
    'Row 1: ',
  ]
  const timeOf = async (piece: string, bytes: number): Promise<number> => {
    const text = piece.repeat(Math.floor(bytes / Buffer.byteLength(piece)))
    const times: number[] = []
    for (let run = 0; run < 3; run++) times.push((await timeJob(page, 'readGrids', text)).ms)
    return Math.min(...times)
  }
  const [quarters, wholes]: [number[], number[]] = [[], []]
  for (const piece of pieces) {
    quarters.push(await timeOf(piece, MAX_PASTE_BYTES / 4))
    wholes.push(await timeOf(piece, MAX_PASTE_BYTES))
  }
  const sum = (times: number[]): number => times.reduce((total, time) => total + time)
  bench.report('A pasted chat of 1 MB read', wholes[0] ?? Number.NaN, 'ms')
  bench.report(`The slowest of ${pieces.length} kinds of 1 MB read`, Math.max(...wholes), 'ms')
  bench.report(
    'Growth in time for four times the text (squared would be 16)',
    sum(wholes) / sum(quarters),
    'times',
    { atMost: 6 },
  )
}
