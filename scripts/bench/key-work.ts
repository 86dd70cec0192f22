interface TraceEvent {
  readonly name: string
  readonly pid: number
  readonly tid: number
  /** In microseconds. */
  readonly ts: number
  readonly dur?: number
  readonly args?: { readonly data?: { readonly type?: string } }
}

/** Main-thread milliseconds for one key press. */
export interface KeyWork {
  /** From the task that hears the key to the end of the frame that shows it: what the player waits for. */
  readonly untilDrawn: number
  /** Everything until the next key: the key's release, later frames of animations, and saving too. */
  readonly inAll: number
}

export const TRACE_CATEGORIES = ['devtools.timeline', 'disabled-by-default-devtools.timeline']

/** Splits a trace of typing into key presses, each of which starts with an event of `type`. */
export function keyWorkIn(trace: Buffer, type: string): KeyWork[] {
  const { traceEvents }: { traceEvents: TraceEvent[] } = JSON.parse(String(trace))
  const events = traceEvents.sort((a, b) => a.ts - b.ts)
  const presses = events.filter((event) => event.name === 'EventDispatch' && event.args?.data?.type === type)
  const onMainThread = (name: string): TraceEvent[] =>
    events.filter(
      (event) => event.name === name && event.pid === presses[0]?.pid && event.tid === presses[0]?.tid,
    )
  const tasks = onMainThread('RunTask')
  const commits = onMainThread('Commit')
  const endOf = ({ ts, dur = 0 }: TraceEvent): number => ts + dur
  const total = (some: TraceEvent[]): number => some.reduce((sum, { dur = 0 }) => sum + dur, 0) / 1000

  return presses.map((press, index) => {
    const next = presses[index + 1]?.ts ?? Number.POSITIVE_INFINITY
    const own = tasks.filter((task) => endOf(task) >= press.ts && endOf(task) < next)
    const drawnAt = commits.find((commit) => commit.ts > press.ts)?.ts ?? next
    return { untilDrawn: total(own.filter((task) => task.ts <= drawnAt)), inAll: total(own) }
  })
}
