import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { keep, kept } from '../../platform/kept.ts'
import type { Wanted } from '../../play/find-round.ts'
import { RoundLoader } from '../../play/RoundLoader.tsx'
import type { Play } from '../../play/use-round.ts'
import { SlimOffer } from '../../ui/SlimOffer.tsx'
import { ReverseScreen } from './ReverseScreen.tsx'
import { reverseSource } from './reverse-source.ts'
import { SpoilerGate } from './SpoilerGate.tsx'
import { WarmUp } from './WarmUp.tsx'

const KNOWS_REVERSE = 'knows-reverse'

export function ReversePage({ wanted }: { wanted: Wanted }): VNode {
  return <RoundLoader source={reverseSource} wanted={wanted} screen={ReverseRound} />
}

/** The round, and what may come before it: a warning of a spoiler, and a newcomer's warm-up. */
function ReverseRound(play: Play<'reverse'>): VNode {
  const isNewcomer = (): boolean => play.round.moves.length === 0 && !kept(KNOWS_REVERSE)
  const [warmUp, setWarmUp] = useState<'offered' | 'playing' | 'over'>(() =>
    isNewcomer() ? 'offered' : 'over',
  )
  const stopOffering = (): void => void keep(KNOWS_REVERSE, 'yes')
  const endWarmUp = (): void => {
    stopOffering()
    setWarmUp('over')
  }
  const commit: typeof play.commit = (round) => {
    // The offer stays for this round, so that the board does not move under the player's thumb.
    if (warmUp === 'offered') stopOffering()
    play.commit(round)
  }

  return (
    <SpoilerGate round={play.round}>
      {warmUp === 'playing' ? (
        <WarmUp before={play.round} onEnd={endWarmUp} />
      ) : (
        <ReverseScreen {...play} commit={commit}>
          {warmUp === 'offered' && (
            <SlimOffer
              text="New to Reverse?"
              action="Try a warm-up"
              onAccept={() => setWarmUp('playing')}
              onDecline={endWarmUp}
            />
          )}
        </ReverseScreen>
      )}
    </SpoilerGate>
  )
}
