import type { VNode } from 'preact'
import { useEffect, useState } from 'preact/hooks'
import { DrillResult } from '../../coach/drill/DrillResult.tsx'
import type { Drill } from '../../coach/drill/drill.ts'
import { openDrill } from '../../coach/drill/open-drill.ts'
import { underObeyedRule } from '../../coach/elsewhere/typed-round.ts'
import { readPlayedCode } from '../../core/played-round.ts'
import { type LoadFailure, NotLoaded } from '../../play/lazy.tsx'
import { Loading, Problem } from '../../play/Problem.tsx'
import type { Play } from '../../play/session.ts'
import { text } from '../../text/text.ts'
import { GuessScreen } from './GuessScreen.tsx'

export function DrillPage({ code, row }: { code: string; row: number }): VNode {
  const [drill] = useState((): Drill | undefined => {
    const round = readPlayedCode(code)
    return round?.rows[row] && { round: underObeyedRule(round), row }
  })
  const [play, setPlay] = useState<Play<'guess'> | LoadFailure>()
  useEffect(() => void (drill && openDrill(drill).then(setPlay, (error) => setPlay({ error }))), [])
  if (!drill) return <Problem {...text.coach.drill.badLink} />
  if (!play) return <Loading />
  if ('error' in play) return <NotLoaded {...play} />
  const name = { title: text.names.mode.practice, detail: text.coach.drill.name(drill.round.rule) }
  return (
    <GuessScreen
      play={play}
      drill={{ name, result: (round) => <DrillResult drill={drill} tried={round} /> }}
    />
  )
}
