import type { VNode } from 'preact'
import { playedCode } from '../../core/played-round.ts'
import { keep } from '../../platform/kept.ts'
import { drillHref } from '../../routing/routes.ts'
import { text } from '../../text/text.ts'
import type { Drill } from './drill.ts'

/** Set while a drill is asked for anew. A reload, or coming Back, finds the last result instead. */
export const WANTS_NEW_DRILL = 'drill/wanted'

export function DrillLink({ round, row, look }: Drill & { look: 'primary' | 'plain' }): VNode {
  return (
    <a
      class={`button ${look}`}
      href={drillHref(playedCode(round), row)}
      onClick={() => keep(WANTS_NEW_DRILL, 'yes')}
    >
      {text.coach.drill.start}
    </a>
  )
}
