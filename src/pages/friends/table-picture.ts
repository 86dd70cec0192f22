import type { Day } from '../../core/days.ts'
import type { Table } from '../../core/league/games.ts'
import { daysOf, type PeriodTable } from '../../core/league/periods.ts'
import type { Player } from '../../core/league/players.ts'
import { clockText } from '../../core/reverse-share-text.ts'
import { text } from '../../text/text.ts'
import { LOGO_SHAPES } from '../../ui/Logo.tsx'
import { fitted, wrapped } from './fit-text.ts'
import { weekCells } from './week-cells.ts'

export interface Pictured {
  readonly groupName: string
  readonly game: Table
  readonly table: PeriodTable
  readonly today: Day
  /** The first sentence is the headline. */
  readonly recap: readonly string[]
  readonly nameOf: (player: Player) => string
}

// It is laid out at the width at which a chat shows it, and drawn three times as fine.
const [WIDTH, SCALE, MARGIN, PADDING] = [400, 3, 16, 12]
const [LEFT, RIGHT] = [MARGIN + PADDING, WIDTH - MARGIN - PADDING]
const [CELL, MEAN_WIDTH, HEAD_HEIGHT] = [24, 42, 28]

/** The light theme's, whichever theme the sharer has. */
const COLOURS = {
  page: '#f7f2e8',
  card: '#fffdf8',
  well: '#ebe4d5',
  line: '#d3cab6',
  ink: '#24211c',
  quiet: '#5c564b',
  best: '#1d6b55',
  gold: '#e8a21c',
}

/** Sizes the canvas to the table, and draws it. */
export function drawTable(canvas: HTMLCanvasElement, pictured: Pictured): void {
  const pen = canvas.getContext('2d')
  if (!pen) return
  const { groupName, game, table, today, recap, nameOf } = pictured
  const { span, standings } = table
  const words = text.friends.table
  const styles = getComputedStyle(document.documentElement)
  const [sans, serif] = [styles.getPropertyValue('--sans'), styles.getPropertyValue('--serif')]
  const fonts = {
    headline: `700 27px ${serif}`,
    name: `700 14px ${sans}`,
    longName: `700 12px ${sans}`,
    plain: `14px ${sans}`,
    small: `12px ${sans}`,
    tiny: `11px ${sans}`,
  }
  const widthIn = (font: string) => (line: string) => {
    pen.font = font
    return pen.measureText(line).width
  }
  /** `y` is the middle of the line. Text wider than `room` is squeezed. */
  const write = (
    line: string,
    x: number,
    y: number,
    font: string,
    colour: string,
    align: CanvasTextAlign = 'left',
    room?: number,
  ): void => {
    Object.assign(pen, { font, fillStyle: colour, textAlign: align, textBaseline: 'middle' })
    pen.fillText(line, x, y + 1, room)
  }
  const box = (x: number, y: number, width: number, height: number, radius: number, colour: string): void => {
    pen.fillStyle = colour
    pen.beginPath()
    pen.roundRect(x, y, width, height, radius)
    pen.fill()
  }
  /** Cut to its width, and to its height: a name can carry a tower of accents. */
  const writeName = (name: string, x: number, y: number, width: number): void => {
    pen.save()
    pen.beginPath()
    pen.rect(x, y - 11, width, 22)
    pen.clip()
    const font = widthIn(fonts.name)(name) > width ? fonts.longName : fonts.name
    write(fitted(name, width, widthIn(font)), x, y, font, COLOURS.ink)
    pen.restore()
  }

  const headline = wrapped(recap[0] ?? '', WIDTH - 2 * MARGIN, widthIn(fonts.headline))
  const news = wrapped(recap.slice(1).join(' '), WIDTH - 2 * MARGIN, widthIn(fonts.plain))
  const hasTimes = standings.some(({ meanSeconds }) => meanSeconds !== undefined)
  const rowHeight = standings.length > 12 && !hasTimes ? 25 : 32
  const newsTop = 62 + headline.length * 32
  const top = newsTop + news.length * 21 + (recap.length > 0 ? 12 : 0)
  const cardHeight = HEAD_HEIGHT + standings.length * rowHeight + 6
  const height = top + cardHeight + 32
  canvas.width = WIDTH * SCALE
  canvas.height = height * SCALE
  pen.scale(SCALE, SCALE)
  box(0, 0, WIDTH, height, 0, COLOURS.page)

  pen.save()
  pen.transform(0.55, 0, 0, 0.55, MARGIN, MARGIN)
  for (const { path, fill } of LOGO_SHAPES) {
    pen.fillStyle = fill
    pen.fill(new Path2D(path))
  }
  pen.restore()
  writeName(groupName, MARGIN + 45, 24, WIDTH - 2 * MARGIN - 45)
  write(words.spanName(span, today), MARGIN + 45, 43, fonts.small, COLOURS.quiet)
  for (const [place, line] of headline.entries())
    write(line, MARGIN, 78 + place * 32, fonts.headline, COLOURS.ink)
  for (const [place, line] of news.entries())
    write(line, MARGIN, newsTop + 12 + place * 21, fonts.plain, COLOURS.quiet)
  write(words.subtitle(game), MARGIN + 2, height - 17, fonts.small, COLOURS.quiet, 'left', 290)
  write('Fivefold', WIDTH - MARGIN - 2, height - 17, `700 14px ${serif}`, COLOURS.best, 'right')

  box(MARGIN, top, WIDTH - 2 * MARGIN, cardHeight, 16, COLOURS.line)
  box(MARGIN + 1, top + 1, WIDTH - 2 * MARGIN - 2, cardHeight - 2, 15, COLOURS.card)
  const cells = weekCells(game, table, today)
  const isWeek = span.period === 'week'
  const heads = isWeek ? daysOf(span).map(words.dayInitial) : [words.columns.played, words.columns.daysWon]
  const columnWidth = isWeek ? CELL : 2 * CELL
  const columnsLeft = RIGHT - MEAN_WIDTH - heads.length * columnWidth
  const middleOf = (column: number): number => columnsLeft + (column + 0.5) * columnWidth
  for (const [column, head] of heads.entries())
    write(head, middleOf(column), top + 16, fonts.small, COLOURS.quiet, 'center', columnWidth - 2)
  write(words.columns.mean, RIGHT, top + 16, fonts.small, COLOURS.quiet, 'right', MEAN_WIDTH - 4)

  standings.forEach(({ rank, player, entries, daysWon, mean, meanSeconds }, place) => {
    const y = top + HEAD_HEIGHT + (place + 0.5) * rowHeight
    box(LEFT, y - rowHeight / 2, RIGHT - LEFT, 0.7, 0, COLOURS.well)
    if (rank !== undefined && rank <= 3)
      box(LEFT, y - 10, 20, 20, 10, rank === 1 ? COLOURS.gold : COLOURS.well)
    write(String(rank ?? '–'), LEFT + 10, y, `700 12px ${sans}`, COLOURS.ink, 'center')
    writeName(nameOf(player), LEFT + 26, y, columnsLeft - LEFT - 28)
    const marks =
      cells[place] ??
      [entries.length, daysWon].map((count) => ({ mark: text.formats.number(count), isBest: false }))
    marks.forEach(({ mark, isBest }, column) => {
      if (isBest) box(middleOf(column) - 10.5, y - 10.5, 21, 21, 6, COLOURS.best)
      const font = isWeek && mark.length > 2 ? fonts.tiny : isBest ? fonts.name : fonts.plain
      write(mark, middleOf(column), y, font, isBest ? COLOURS.card : COLOURS.quiet, 'center', columnWidth - 4)
    })
    const meanY = meanSeconds === undefined ? y : y - 6
    write(text.formats.number(mean, 2), RIGHT, meanY, fonts.name, COLOURS.ink, 'right', MEAN_WIDTH - 4)
    if (meanSeconds !== undefined)
      write(clockText(meanSeconds * 1000), RIGHT, y + 8, fonts.tiny, COLOURS.quiet, 'right')
  })
}
