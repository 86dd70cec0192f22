import type { Round } from '../core/round.ts'
import { keyOf } from '../history/keys.ts'
import { roundHref } from './routes.ts'

/** Call it on leaving a result. Otherwise Back would lead to Practice's own route, which starts a new round. */
export function keepForBack({ game, origin }: Round): void {
  if (origin.mode === 'practice') history.replaceState(null, '', roundHref(keyOf(game, origin)))
}
