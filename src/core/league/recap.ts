import { compareScores, isWin, type Score } from './entry.ts'
import { puzzleOfDay } from './games.ts'
import { resultsBehind } from './out-of-six.ts'
import { isChampion, type PeriodTable, type Season } from './periods.ts'
import type { Player } from './players.ts'
import { longestRun } from './records.ts'
import { dayWinning, type Standing } from './table.ts'

/** One sentence of a recap. */
export type Fact =
  | { readonly kind: 'won' | 'leads'; readonly players: readonly Player[] }
  /** The champion's wins: of periods that follow each other, or in all, up to this one. */
  | { readonly kind: 'winsRunning' | 'wins'; readonly player: Player; readonly count: number }
  | { readonly kind: 'personalBest'; readonly player: Player; readonly score: Score }
  /** `player` ranks above `other`, and ranked below them in the period before. */
  | { readonly kind: 'passed'; readonly player: Player; readonly other: Player }
  /** More than anybody else. */
  | { readonly kind: 'daysRunning' | 'daysWon'; readonly player: Player; readonly count: number }
  | { readonly kind: 'played'; readonly players: number; readonly days: number }

/** With fewer behind it, a best score is no news. */
const RESULTS_BEFORE_A_BEST = 7
const SHORTEST_RUN = 3

/**
 * Who won or leads, and then the one or two things that are most worth telling. A table of one has no recap,
 * and nor has a week or month whose start a link left out.
 */
export function recapOf(season: Season, table: PeriodTable): Fact[] {
  const { span, standings, leaders, champions } = table
  const isPart = span.period !== 'all' && season.since !== undefined && season.since > span.first
  if (leaders.length === 0 || isPart) return []
  const part = { game: season.league.game, entrants: standings }
  const winsTheDay = dayWinning(part)
  const wins = championsWins(season, table)
  const isRare = (fact: Fact): boolean =>
    fact.kind === 'winsRunning' || (fact.kind === 'wins' && fact.count === 1)
  const news = [
    ...wins.filter(isRare),
    ...personalBest(season, table),
    ...aheadOfAll('daysRunning', SHORTEST_RUN, standings, ({ entries }) =>
      longestRun(entries.filter(winsTheDay).map(({ number }) => number)),
    ),
    ...changeOfPlaces(season, table),
    ...wins.filter((fact) => !isRare(fact)),
  ]
  const days = new Set(standings.flatMap(({ entries }) => entries.map(({ number }) => number))).size
  const [plain = { kind: 'played', players: standings.length, days }] = aheadOfAll(
    'daysWon',
    2,
    standings,
    ({ daysWon }) => daysWon,
  )
  return [
    { kind: champions.length > 0 ? 'won' : 'leads', players: leaders.map(({ player }) => player) },
    ...(news.length > 0 ? news.slice(0, 2) : [plain]),
  ]
}

function championsWins({ tables, since }: Season, { span, champions }: PeriodTable): Fact[] {
  const player = champions[0]?.player
  if (!player || champions.length > 1 || since !== undefined) return []
  const upToNow = tables(span.period).filter((table) => table.span.first <= span.first)
  // Everybody's win would be their first.
  if (upToNow.filter((table) => table.champions.length > 0).length < 2) return []
  const won = upToNow.filter((table) => isChampion(player, table)).map((table) => table.span)
  const running = won.length - won.findLastIndex((each, place) => won[place - 1]?.after !== each.first)
  return [
    running > 1
      ? { kind: 'winsRunning', player, count: running }
      : { kind: 'wins', player, count: won.length },
  ]
}

function personalBest({ league, since }: Season, { span }: PeriodTable): Fact[] {
  if (since !== undefined || span.period === 'all') return []
  const { game } = league
  const [first, after] = [puzzleOfDay(game, span.first), puzzleOfDay(game, span.after)]
  return league.entrants
    .flatMap(({ player, entries }) => {
      const scores = (from: number, until: number): Score[] =>
        entries
          .filter(({ number }) => from <= number && number < until)
          .flatMap((entry) => resultsBehind(game, entry).map((result) => result.entry))
      const [score] = scores(first, after).sort(compareScores)
      if (!score || !isWin(game, score)) return []
      // Most scores are no best, which the first as good shows, without going through years of results.
      if (entries.some((entry) => entry.number < first && compareScores(entry, score) <= 0)) return []
      const earlier = scores(Number.NEGATIVE_INFINITY, first)
      return earlier.length >= RESULTS_BEFORE_A_BEST &&
        earlier.every((other) => compareScores(score, other) < 0)
        ? { kind: 'personalBest' as const, player, score }
        : []
    })
    .sort((a, b) => compareScores(a.score, b.score))
    .slice(0, 1)
}

function aheadOfAll(
  kind: 'daysRunning' | 'daysWon',
  least: number,
  standings: readonly Standing[],
  countOf: (standing: Standing) => number,
): Fact[] {
  const [best, next] = standings
    .map((standing) => ({ kind, player: standing.player, count: countOf(standing) }))
    .sort((a, b) => b.count - a.count)
  return best && next && best.count >= least && best.count > next.count ? [best] : []
}

/** The highest in the table. */
function changeOfPlaces({ tables, since }: Season, { span, standings }: PeriodTable): Fact[] {
  const before = tables(span.period).find((table) => table.span.after === span.first)
  if (!before || (since !== undefined && before.span.first < since)) return []
  const rankBefore = new Map(before.standings.map(({ player, rank }) => [player, rank]))
  const isAbove = (a: number | undefined, b: number | undefined): boolean =>
    a !== undefined && b !== undefined && a < b
  for (const { player, rank } of standings) {
    const other = standings.find(
      (below) => isAbove(rank, below.rank) && isAbove(rankBefore.get(below.player), rankBefore.get(player)),
    )
    if (other) return [{ kind: 'passed', player, other: other.player }]
  }
  return []
}
