import type { PeriodTable, Season } from '../../core/league/periods.ts'
import type { Player } from '../../core/league/players.ts'
import { type Fact, recapOf } from '../../core/league/recap.ts'
import { text } from '../../text/text.ts'
import { isCalledYou } from './shared-names.ts'

/** A name that is written from right to left would reorder the words around it. */
export function inSentence({ name }: Pick<Player, 'name'>): string {
  return /[\u0590-\u08ff]/.test(name) ? `\u2068${name}\u2069` : name
}

/** The first sentence says who won or leads. */
export function recapText(
  season: Season,
  table: PeriodTable,
  nameOf: (player: Player) => string = inSentence,
): string[] {
  const words = text.friends.recap
  const { period } = table.span
  const isYou = (player: Player): boolean => nameOf(player) === text.friends.you && isCalledYou(player)
  const sentence = (fact: Fact): string => {
    switch (fact.kind) {
      case 'won':
      case 'leads':
        return words[fact.kind](fact.players.map(nameOf), period, fact.players.every(isYou))
      case 'winsRunning':
        return words.winsRunning(fact.count, period)
      case 'wins':
        return words.wins(fact.count)
      case 'personalBest':
        return words.personalBest(nameOf(fact.player), season.league.game, fact.score)
      case 'passed':
        return words.passed(nameOf(fact.player), nameOf(fact.other), isYou(fact.player))
      case 'daysRunning':
      case 'daysWon':
        return words[fact.kind](nameOf(fact.player), fact.count)
      case 'played':
        return words.played(fact.players, fact.days)
    }
  }
  return recapOf(season, table).map(sentence)
}

/** About the most that chat apps keep under a picture. */
const MAX_CAPTION = 1000

/** The link is never cut: sentences are dropped from the end until it fits. One that cannot fit is left out. */
export function captionOf(recap: readonly string[], link: string): string {
  if (link.length > MAX_CAPTION) return recap.join(' ')
  if (recap.length === 0) return link
  const caption = `${recap.join(' ')}\n${link}`
  return caption.length <= MAX_CAPTION ? caption : captionOf(recap.slice(0, -1), link)
}
