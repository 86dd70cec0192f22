import type { VNode } from 'preact'
import type { Wanted } from '../../play/find-round.ts'
import { RoundLoader } from '../../play/RoundLoader.tsx'
import { GuessScreen } from './GuessScreen.tsx'
import { guessSource } from './guess-source.ts'

export function GuessPage({ wanted }: { wanted: Wanted }): VNode {
  return <RoundLoader source={guessSource} wanted={wanted} screen={GuessScreen} />
}
