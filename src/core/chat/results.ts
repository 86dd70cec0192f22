import { leagueTraits } from '../league/games.ts'
import { fitsItsDay, withSummariesNumbered } from './dated.ts'
import { type Judgement, judge, type PassedOver, type PostedResult, tallyPassedOver } from './judge.ts'
import type { Answers, Question } from './questions.ts'
import { type Chat, type ChatFault, readChat } from './read.ts'
import { readSheet, type SheetFault } from './sheet/read.ts'

export type { Answers, PassedOver, PostedResult, Question }

/** Results under a name that may be another game's. They are left out unless the player lets them in. */
export interface Doubtful {
  readonly name: string
  readonly results: PostedResult[]
}

/** What a league takes from a chat or a score sheet, and what it leaves. Nothing of the messages is in it. */
export interface Posted {
  readonly kind: 'results'
  /** The chat's title, where an export has one. */
  readonly name: string | undefined
  readonly isSheet: boolean
  /** In the order posted. Exact repeats are dropped, and clashes kept. */
  readonly results: PostedResult[]
  readonly doubtful: Doubtful[]
  readonly passedOver: PassedOver[]
  /** Everyone who spoke. */
  readonly senders: string[]
  /** The results that hang on an unanswered one are left out. */
  readonly questions: Question[]
}

export type ReadFault = ChatFault | SheetFault | { kind: 'not-utf8' }

/** Reads a chat or a score sheet. It pauses and yields its progress as `readChat` does. */
export function* readResults(
  text: string,
  answers: Answers,
): Generator<number | undefined, Posted | ReadFault, undefined> {
  const sheet = readSheet(text, answers)
  const read = sheet ?? (yield* readChat(text))
  if (read.kind !== 'sheet' && read.kind !== 'chat') return read
  const { verdicts, ...rest } =
    read.kind === 'sheet' ? { ...read, name: undefined, doubtful: [] } : judgeChat(read, answers)
  const results = withoutRepeats(verdicts.flatMap(({ result }) => result ?? []))
  // Bytes that were not UTF-8 have become this character, and the name that they spelt is lost.
  if (results.some(({ sender }) => sender?.includes('\ufffd'))) return { kind: 'not-utf8' }
  return {
    ...rest,
    kind: 'results',
    isSheet: sheet !== undefined,
    results,
    passedOver: tallyPassedOver(verdicts),
  }
}

function judgeChat(
  { name, findings, senders, dates }: Extract<Chat, { kind: 'chat' }>,
  answers: Answers,
): Pick<Posted, 'name' | 'doubtful' | 'senders' | 'questions'> & { verdicts: Judgement[] } {
  const questions: Question[] = []
  const judged = withSummariesNumbered(findings, dates, answers, questions).map((finding) => ({
    finding,
    ...judge(finding),
  }))
  const found = judged.flatMap(({ finding, result }) => (result ? { finding, result } : []))
  const doubtful = new Map<string, PostedResult[]>()
  const leftOut = new Set<PostedResult | undefined>()
  for (const [place, { finding, result }] of found.entries()) {
    if (!finding.lead || fitsItsDay(found, place, answers.today)) continue
    const seeming = `${finding.lead.touching ?? ''} ${leagueTraits(result.game).name}`.trim()
    doubtful.set(seeming, doubtful.get(seeming) ?? [])
    doubtful.get(seeming)?.push(result)
    leftOut.add(result)
  }
  const named = found.flatMap(({ result }) => result.sender ?? [])
  return {
    name,
    verdicts: judged.filter(({ result }) => !leftOut.has(result)),
    doubtful: [...doubtful].map(([seeming, results]) => ({
      name: seeming,
      results: withoutRepeats(results),
    })),
    senders: [...new Set([...senders, ...named])],
    questions,
  }
}

/** Two results with no sender are kept, however alike: they may be two people's. */
function withoutRepeats(results: readonly PostedResult[]): PostedResult[] {
  const seen = new Set<string>()
  return results.filter((result) => {
    const key = `${result.game} ${Object.values(result.entry).join()} ${result.sender}`
    return result.sender === undefined || seen.size < seen.add(key).size
  })
}
