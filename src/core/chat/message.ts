import { leagueTraits } from '../league/games.ts'
import { type PastedLine, readLineOfWidth, readPastedLine } from '../pasted-line.ts'
import { MAX_REVERSE_ROWS } from '../reverse-round.ts'
import { WORD_LENGTH } from '../word.ts'
import { SUMMARY_OPENING, summaryResultsIn } from './discord-summary.ts'
import { type Finding, leadOf, withLinesBelow, withoutDoubtfulSenders } from './finding.ts'
import { type Block, continues, type Grid, gridOf, isAll, isOneColour } from './grid.ts'
import { completed, type Heading, headingsIn } from './heading.ts'
import { holdsStamp, type MessageStart, senderName, typedLine } from './messages.ts'

export type { Finding }

const MAX_CAPTION_LENGTH = 80

/** More than any game's picture has. */
const MAX_LINES_BELOW = 20

type OpenFinding = { -readonly [Field in keyof Finding]: Finding[Field] }
type Headed = OpenFinding & { heading: Heading }

/** How phones write a reaction for those who cannot show one: `Loved “…”`, `Reacted 😂 to "…"`, `👍 to “…”`. */
const REACTION =
  /^(?:(?:liked|loved|disliked|laughed at|emphasi[sz]ed|questioned|removed an? .{1,20} from):?|(?:reacted )?[^\p{L}\s]{1,16} to:?|reacted .{1,40} to:?) ?["“„«']/iu
const OPENING_QUOTE = /["“„«] ?$/
const CLOSING_QUOTE = /["”»“]/
/** Above a message that is somebody else's from there on. */
const FORWARD = /^\[?forwarded(?: from .{1,100}| message)?\]?$/i
/** The words that announce somebody else's. */
const ATTRIBUTION = /^\W{0,3}(?:replying|replied|in reply) to\b|\b(?:wrote|said):$/i
/** Discord copies what a reply answers above the reply, under a line with its author's name. */
const MENTION_ALONE = /^@\S.{0,40}$/

/** Finds the results in one message, a line at a time. Nothing carries over to the next message. */
export class MessageReader {
  readonly #start: MessageStart | undefined
  readonly #findings: Finding[]
  readonly #found: OpenFinding[] = []
  /** A heading that waits for its grid. */
  #headed: Headed | undefined
  /** The latest heading, and the text since. */
  #latest: { finding: Headed; below: string[] } | undefined
  #block: Block | undefined
  #isBlockQuoted = false
  /** Lines of several rows each: a grid that lost its line breaks, or boards side by side. */
  #wideLines: PastedLine[] = []
  #boards: { kind: 'several-boards'; boards: number } | undefined
  /** Another game's picture runs to the next gap, whatever its rows would mean here. */
  #isInPicture = false
  #lines = 0
  #hasProse = false
  /** All of it is a reaction or a forward. */
  #isBorrowed = false
  #isSummary = false
  #isLineQuoted = false
  #isAttributed = false
  #lastProse = ''

  /** Adds to `findings`. */
  constructor(start: MessageStart | undefined, findings: Finding[]) {
    this.#start = start
    this.#findings = findings
  }

  read(written: string): void {
    const isQuoted = written.startsWith('>')
    const line = (isQuoted ? written.replace(/^[>\s]+/, '') : written).replace(':skull:/', '💀/')
    const isFirst = this.#lines++ === 0
    if (line === '') {
      this.#readRows('')
      if (this.#isInPicture && !this.#headed) this.#finish()
      return
    }
    if (this.#lastProse === '' && (REACTION.test(line) || FORWARD.test(line))) this.#isBorrowed = true
    // A quotation may mark only its first line, so leaving one ends a grid but not a heading.
    if (isQuoted !== this.#isLineQuoted && (isQuoted || this.#block)) this.#finish()
    this.#isLineQuoted = isQuoted
    if (isQuoted) this.#isAttributed = false
    this.#isSummary ||= SUMMARY_OPENING.test(line)
    if (this.#isSummary) this.#readSummary(line)

    let end = 0
    for (const found of headingsIn(line)) {
      const before = line.slice(end, found.start)
      this.#readRows(before)
      this.#finish()
      this.#readLinesBelow()
      const lead = isFirst ? this.#start?.stamp : this.#start?.sender && `${this.#start.sender}: `
      const caption = line.slice(Math.max(end, found.end - MAX_CAPTION_LENGTH), found.end)
      this.#open(found.heading, before, `${lead ?? ''}${caption}`, line.slice(found.end, found.end + 200))
      end = found.end
    }
    this.#readRows(line.slice(end))
  }

  /** The message is over. */
  end(): void {
    this.#finish()
    this.#readLinesBelow()
    // A heading with neither a score nor a grid was only talk of a puzzle.
    const found = this.#found.filter(({ heading, grid }) => grid || heading?.score || !heading?.game)
    for (const finding of withoutDoubtfulSenders(found)) this.#findings.push(finding)
  }

  #readSummary(line: string): void {
    const { sender: poster = 'Wordle', date } = this.#start ?? {}
    // Somebody else's copy of it may have been posted on any day.
    const isQuoted = this.#isLineQuoted || !/^wordle/i.test(poster)
    const summary = { grid: undefined, caption: '', label: undefined, isQuoted, date, isOfDayBefore: true }
    for (const result of summaryResultsIn(line)) this.#found.push({ ...summary, ...result })
  }

  #readLinesBelow(): void {
    if (!this.#latest) return
    const { finding, below } = this.#latest
    finding.heading = withLinesBelow(finding.heading, below)
    this.#latest = undefined
  }

  #open(heading: Heading, before: string, caption: string, after: string): void {
    const above = this.#lastProse
    const lead = before.slice(-200).trim()
    const isOnOneLine = readPastedLine(after).rows.length > 0
    // What stands before the heading may then be the rest of that start, and no quotation or talk.
    const isAfterUnclearStart = this.#start?.isUnclear === true && this.#found.length === 0
    const opensQuotation = OPENING_QUOTE.test(lead) && !CLOSING_QUOTE.test(lead.slice(0, -1))
    const isQuoted =
      this.#isBorrowed ||
      this.#isLineQuoted ||
      this.#isAttributed ||
      (!isAfterUnclearStart && (opensQuotation || holdsStamp(lead) || holdsStamp(above))) ||
      (isOnOneLine && (MENTION_ALONE.test(above) || MENTION_ALONE.test(lead)))
    const label = typedLine(lead)?.sender ?? (above.endsWith(':') ? typedLine(above)?.sender : undefined)
    // The New York Times dates an old puzzle on a line above its heading.
    const mark = heading.mark ?? (/(?:^|: |")archive\b.{0,20}\d/iu.test(above) ? 'archive' : undefined)
    this.#headed = {
      sender: this.#start?.sender,
      heading: { ...heading, mark },
      grid: undefined,
      caption: caption.trim(),
      isQuoted,
      label: label && !isAfterUnclearStart ? senderName(label) : undefined,
      date: this.#start?.date,
      lead: isAfterUnclearStart && this.#lines === 1 ? undefined : leadOf(lead),
      isQuestion: /^[ *!]{0,4}\?/.test(after),
    }
    this.#found.push(this.#headed)
    this.#latest = { finding: this.#headed, below: [] }
    this.#hasProse = true
    this.#isInPicture = !heading.hasClues && heading.boards === 1
    this.#isAttributed = false
    this.#lastProse = heading.name
  }

  #readRows(text: string): void {
    if (this.#headed && !this.#block && text !== '')
      this.#headed.heading = completed(this.#headed.heading, text)
    if (this.#latest && this.#latest.below.length < MAX_LINES_BELOW) this.#latest.below.push(text.trim())
    const line = readLineOfWidth(text, this.#width())
    if (line.hasProse) this.#hasProse = true
    if (line.rows.length > 1 && !this.#hasOneBoard()) this.#wideLines.push(line)
    else {
      this.#settleWideLines()
      this.#addLine(line)
    }
    if (line.hasProse && line.rows.length === 0) {
      this.#lastProse = this.#isLineQuoted ? '>' : text.slice(-200).trim()
      if (ATTRIBUTION.test(this.#lastProse)) this.#isAttributed = true
    }
  }

  #hasOneBoard(): boolean {
    const heading = this.#headed?.heading
    return heading?.game !== undefined && heading.hasClues
  }

  #width(): number {
    const game = this.#headed?.heading.game
    return (game && leagueTraits(game).tiles) ?? WORD_LENGTH
  }

  #settleWideLines(): void {
    const lines = this.#wideLines
    const across = lines[0]?.rows.length
    if (!across) return
    this.#wideLines = []
    const isSideBySide =
      lines.length > 1 &&
      lines.every(({ rows }) => rows.length === across) &&
      !lines.every(({ rows }) => isAll('correct', rows.at(-1) ?? []))
    if (!isSideBySide) for (const line of lines) this.#addLine(line)
    else if (this.#boards && !this.#headed) this.#boards.boards += across
    else {
      this.#closeBlock()
      this.#boards = { kind: 'several-boards', boards: across }
      this.#add(this.#boards)
    }
  }

  #addLine({ rows, hasProse, script, isAllHearts }: PastedLine): void {
    // Some apps put a blank line after every row, so a gap ends only a grid that is full.
    const isFull = (this.#block?.rows.length ?? 0) >= MAX_REVERSE_ROWS
    if (rows.length === 0 ? hasProse || isFull : hasProse && isFull) this.#closeBlock()
    for (const row of rows) {
      if (this.#block && !continues(this.#block, row, { script, isAllHearts })) this.#closeBlock()
      if (!this.#block) {
        this.#block = { rows: [], script, isAllHearts }
        this.#isBlockQuoted = this.#isBorrowed || this.#isLineQuoted || this.#isAttributed
      }
      this.#block.rows.push(row)
      this.#block.isAllHearts &&= isAllHearts
      if (isAll('correct', row)) this.#closeBlock()
    }
  }

  #closeBlock(): void {
    const block = this.#block
    this.#block = undefined
    if (block && !this.#isOrnament(block)) this.#add(gridOf(block.rows, this.#width()), this.#isBlockQuoted)
  }

  #isOrnament({ rows, script, isAllHearts }: Block): boolean {
    // Among sentences, a line of dashes or kisses is punctuation.
    if (script === 'letters')
      return (this.#hasProse || this.#start !== undefined) && rows.every((row) => isAll('absent', row))
    if (!isAllHearts || !rows.every(isOneColour)) return false
    const score = this.#headed?.heading.score
    return !(
      score &&
      'guesses' in score &&
      score.guesses === rows.length &&
      isAll('correct', rows.at(-1) ?? [])
    )
  }

  #add(grid: Grid, isQuoted = this.#isLineQuoted): void {
    if (this.#isInPicture && !this.#headed) return
    const sender = this.#start?.sender
    if (this.#headed) this.#headed.grid = grid
    else
      this.#found.push({
        sender,
        heading: undefined,
        grid,
        caption: sender ?? '',
        isQuoted,
        label: undefined,
      })
    this.#headed = undefined
  }

  /** Ends whatever is open. */
  #finish(): void {
    this.#settleWideLines()
    this.#closeBlock()
    this.#headed = undefined
    this.#boards = undefined
    this.#isInPicture = false
  }
}
