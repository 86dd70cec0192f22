import type { Day } from '../../days.ts'
import type { Rule } from '../../rules.ts'
import { type Entry, isWin, type Score } from '../entry.ts'
import {
  ALL_LEAGUE_GAMES,
  dayOfPuzzle,
  gamesOf,
  type LeagueGame,
  leagueTraits,
  OUT_OF_SIX,
  puzzleOfDay,
  type Table,
} from '../games.ts'
import type { Period } from '../table.ts'
import { fitsIn, seal, type TableFault, unseal } from './envelope.ts'
import { Packer, type Tally, Unpacker } from './packing.ts'

// One table of a group, as the code in its link. docs/formats.md gives the order of its parts.

export interface SharedPlayer {
  readonly id: number
  readonly name: string
  /** One result for a puzzle, in the puzzles' order. */
  readonly sheets: readonly { readonly game: LeagueGame; readonly entries: readonly Entry[] }[]
}

export interface SharedTable {
  readonly groupId: number
  readonly name: string
  readonly table: Table
  /** The one that was on show. */
  readonly period: Period
  /** The group's choice of what a missed day costs. */
  readonly missedDay: string
  /** Set if results before this day did not fit. */
  readonly since: Day | undefined
  /** The last day that was over for the sharer, and that the link holds. A period that ends later has no champion. */
  readonly wholeUntil: Day
  /** Where a missed day costs: the last day that a chat told the sharer of. No later day counts as missed. */
  readonly heardUntil?: Day | undefined
  readonly players: readonly SharedPlayer[]
}

export const ID_LIMIT = 2 ** 30
/** Links hold places in these lists, so they are frozen. */
const PERIODS: readonly Period[] = ['week', 'month', 'all']
const RULES: readonly Rule[] = ['free', 'hard', 'strict']
/** The commonest tables, games and costs of a missed day, which are not spelt out. */
const TERMS = ['', 'wordle', 'guess', 'out-of-six', 'four', 'loss']
/** Days times sheets. More cannot fit, and would only be slow to try. */
const CELLS_TRIED = 10_000
const CELLS_READ = 100_000

/**
 * Added to the count of days with grids where a player has several games. The day after a missed one then has a tally
 * of its own, so that a game which somebody tried once or gave up takes almost no room.
 */
const TWO_TALLIES = 4

function talliesOf(areTwo: boolean): Record<'afterResult' | 'afterMiss', Tally> {
  const afterResult: Tally = new Map()
  return { afterResult, afterMiss: areTwo ? new Map() : afterResult }
}

const daysOf = ({ players }: SharedTable): Day[] =>
  players.flatMap(({ sheets }) =>
    sheets.flatMap(({ game, entries }) => entries.map(({ number }) => dayOfPuzzle(game, number))),
  )

/** The dates of its first and last results. Nothing, if it has none. */
export function datesOf(shared: SharedTable): [first: Day, last: Day] | undefined {
  const days = daysOf(shared).sort((a, b) => a - b)
  return days[0] === undefined ? undefined : [days[0], days.at(-1) ?? days[0]]
}

function since(shared: SharedTable, first: Day): SharedTable {
  const players = shared.players.map((player) => ({
    ...player,
    sheets: player.sheets
      .map(({ game, entries }) => ({
        game,
        entries: entries.filter(({ number }) => dayOfPuzzle(game, number) >= first),
      }))
      .filter(({ entries }) => entries.length > 0),
  }))
  return {
    ...shared,
    since: shared.since !== undefined || daysOf(shared).some((day) => day < first) ? first : undefined,
    players: players.filter(({ sheets }) => sheets.length > 0),
  }
}

/**
 * The latest results that fit in `room` characters. Those of the last day, and from `heldFrom`, always go in. If they
 * alone take more than `mostRoom`, the grids are left out.
 */
export function tableCode(
  shared: SharedTable,
  room: number,
  heldFrom = Number.POSITIVE_INFINITY,
  mostRoom = Number.POSITIVE_INFINITY,
): string {
  const [first, last] = datesOf(shared) ?? [0, 0]
  const sheets = shared.players.flatMap((player) => player.sheets).length
  let fitting = Math.min(heldFrom, last)
  let earliest = Math.max(first, last - Math.ceil(CELLS_TRIED / Math.max(1, sheets)))
  const recent = since(shared, Math.min(earliest, fitting))
  while (earliest < fitting) {
    const tried = Math.floor((earliest + fitting) / 2)
    if (fitsIn(room, pack(since(recent, tried)))) fitting = tried
    else earliest = tried + 1
  }
  const held = since(recent, fitting)
  const code = seal(pack(held))
  return code.length <= mostRoom ? code : seal(pack(held, 0))
}

/** Above zero, which stands for a missed day. Reverse's seconds follow it. */
function scoreValue(score: Score): number {
  if ('guesses' in score) return score.guesses
  return (
    1 + ('points' in score ? 2 * score.points + Number(score.lost) : 2 * score.hints + Number(score.gaveUp))
  )
}

/** While most are still to play the last day, the day before has its grids too. */
function daysWithGrids(shared: SharedTable): number {
  const [, last] = datesOf(shared) ?? [0, 0]
  const playedOn = (day: Day): number => daysOf(shared).filter((other) => other === day).length
  return playedOn(last) * 2 < playedOn(last - 1) ? 2 : 1
}

function pack(shared: SharedTable, gridDays = daysWithGrids(shared)): bigint {
  const [first, last] = datesOf(shared) ?? [0, 0]
  const games = [...new Set(shared.players.flatMap(({ sheets }) => sheets.map(({ game }) => game)))]
  const hasTwoTallies = shared.players.some(({ sheets }) => sheets.length > 1)
  const { afterResult, afterMiss } = talliesOf(hasTwoTallies)
  const layout = gridDays + (hasTwoTallies ? TWO_TALLIES : 0)
  const packer = new Packer()
  packer.below(ID_LIMIT, shared.groupId)
  packer.text(shared.name)
  for (const term of [shared.table, shared.missedDay]) packTerm(packer, term)
  packer.below(PERIODS.length, PERIODS.indexOf(shared.period))
  for (const count of [first, last - first, shared.since ?? 0, shared.wholeUntil, layout, games.length])
    packer.count(count)
  for (const game of games) packTerm(packer, game === shared.table ? '' : game)
  packer.count(shared.players.length)
  for (const { id, name, sheets } of shared.players) {
    packer.below(ID_LIMIT, id)
    packer.text(name)
    packer.count(sheets.length)
    for (const { game, entries } of sheets) {
      packer.below(games.length, games.indexOf(game))
      const byDay = new Map(entries.map((entry) => [dayOfPuzzle(game, entry.number), entry]))
      for (let day = first; day <= last; day++) {
        const entry = byDay.get(day)
        packer.tallied(byDay.has(day - 1) ? afterResult : afterMiss, entry ? scoreValue(entry) : 0)
        if (entry && 'seconds' in entry) packer.count(entry.seconds)
        if (entry && day > last - gridDays) packGrid(packer, game, entry)
      }
    }
  }
  if (shared.heardUntil !== undefined) packer.count(shared.heardUntil)
  return packer.packed()
}

function packTerm(packer: Packer, term: string): void {
  packer.below(TERMS.length + 1, TERMS.indexOf(term) + 1)
  if (!TERMS.includes(term)) packer.text(term)
}

/** The game gives the width of a row, and a win the last row. */
function packGrid(packer: Packer, game: LeagueGame, entry: Entry): void {
  const { tiles } = leagueTraits(game)
  const rows = entry.grid ? entry.grid.split(' ') : []
  packer.below(RULES.length, RULES.indexOf(entry.rule))
  if (!tiles) return
  packer.below(7, rows.length)
  for (const row of isWin(game, entry) ? rows.slice(0, -1) : rows)
    for (let place = 0; place < tiles; place++) packer.below(3, Number(row[place] ?? 0))
}

export function openTableCode(text: string): SharedTable | TableFault {
  const number = unseal(text)
  if (typeof number !== 'bigint') return number
  try {
    return unpack(new Unpacker(number))
  } catch (error) {
    if (error instanceof RangeError) return { kind: 'changed' }
    throw error
  }
}

/** Only a code that was made by hand passes its check and fails here. */
function demand(isTrue: unknown): asserts isTrue {
  if (!isTrue) throw new RangeError('No table gives this code.')
}

function unpack(code: Unpacker): SharedTable | TableFault {
  const groupId = code.below(ID_LIMIT)
  const [name, tableName, missedDay] = [code.text(), unpackTerm(code), unpackTerm(code)]
  const period = PERIODS[code.below(PERIODS.length)] ?? 'all'
  const [first, days, from, wholeUntil] = [code.count(), code.count(), code.count(), code.count()]
  const layout = code.count()
  const gridDays = layout % TWO_TALLIES
  const table = [OUT_OF_SIX, ...ALL_LEAGUE_GAMES].find((known): known is Table => known === tableName)
  if (!table) return { kind: 'newer' }
  const games = code
    .list(() => unpackTerm(code) || table)
    .map((id) => gamesOf(table).find((known) => known === id))
  if (games.includes(undefined)) return { kind: 'newer' }
  demand(first + days < 500_000)

  const { afterResult, afterMiss } = talliesOf(layout >= TWO_TALLIES)
  let cells = 0
  const sheet = (): SharedPlayer['sheets'][number] => {
    const game = games[code.below(games.length)]
    cells += days + 1
    demand(game && cells <= CELLS_READ)
    const entries: Entry[] = []
    for (let day = first; day <= first + days; day++) {
      const number = puzzleOfDay(game, day)
      const value = code.tallied(entries.at(-1)?.number === number - 1 ? afterResult : afterMiss)
      if (value === 0) continue
      demand(number >= 0)
      const score = unpackScore(code, game, value)
      const told =
        day > first + days - gridDays ? unpackGrid(code, game, score) : { rule: 'free' as const, grid: '' }
      entries.push({ number, ...score, ...told })
    }
    return { game, entries }
  }
  const players = code.list(() => ({ id: code.below(ID_LIMIT), name: code.text(), sheets: code.list(sheet) }))
  const heardUntil = code.isAtEnd ? undefined : code.count()
  demand(code.isAtEnd && players.every((player) => player.name))
  return {
    groupId,
    name,
    table,
    period,
    missedDay,
    since: from || undefined,
    wholeUntil,
    heardUntil,
    players,
  }
}

function unpackScore(code: Unpacker, game: LeagueGame, value: number): Score {
  const { guesses, range } = leagueTraits(game)
  demand(value <= (guesses ? guesses + 1 : 1e9))
  if (guesses) return { guesses: value }
  const [count, isLoss] = [Math.floor((value - 1) / 2), value % 2 === 0]
  if (range) return { points: count, lost: isLoss }
  const seconds = code.count()
  demand(Number.isSafeInteger(seconds))
  return { hints: count, seconds, gaveUp: isLoss }
}

const unpackTerm = (code: Unpacker): string => TERMS[code.below(TERMS.length + 1) - 1] ?? code.text()

function unpackGrid(code: Unpacker, game: LeagueGame, score: Score): Pick<Entry, 'rule' | 'grid'> {
  const { tiles } = leagueTraits(game)
  const rule = RULES[code.below(RULES.length)] ?? 'free'
  if (!tiles) return { rule, grid: '' }
  const rows = code.below(7)
  const row = (_: unknown, place: number): string =>
    place === rows - 1 && isWin(game, score)
      ? '2'.repeat(tiles)
      : Array.from({ length: tiles }, () => code.below(3)).join('')
  return { rule, grid: Array.from({ length: rows }, row).join(' ') }
}
