import type { VNode } from 'preact'
import { useEffect, useState } from 'preact/hooks'
import { keep, kept } from '../../platform/kept.ts'
import { PlayPage, type PlayRoute } from '../../play/PlayScreen.tsx'
import type { Play } from '../../play/session.ts'
import { SlimOffer } from '../../ui/SlimOffer.tsx'
import { ReverseScreen } from './ReverseScreen.tsx'
import { reverseSource } from './reverse-source.ts'
import { SpoilerGate } from './SpoilerGate.tsx'
import { WarmUp } from './WarmUp.tsx'

const KNOWS_REVERSE = 'knows-reverse'

export function ReversePage(route: PlayRoute): VNode {
  return <PlayPage {...route} source={reverseSource} screen={ReverseRound} />
}

/** The round, and what may come before it: a warning of a spoiler, and a newcomer's warm-up. */
function ReverseRound({ play }: { play: Play<'reverse'> }): VNode {
  const isNewcomer = (): boolean => play.round.peek().moves.length === 0 && !kept(KNOWS_REVERSE)
  const [warmUp, setWarmUp] = useState<'offered' | 'playing' | 'over'>(() =>
    isNewcomer() ? 'offered' : 'over',
  )
  const stopOffering = (): void => void keep(KNOWS_REVERSE, 'yes')
  const endWarmUp = (): void => {
    stopOffering()
    setWarmUp('over')
  }
  // The offer stays for this round, so that the board does not move under the player's thumb.
  const hasMoved = play.round.value.moves.length > 0
  useEffect(() => void (warmUp === 'offered' && hasMoved && stopOffering()), [hasMoved])

  return (
    <SpoilerGate round={play.round.peek()}>
      {warmUp === 'playing' ? (
        <WarmUp before={play} onEnd={endWarmUp} />
      ) : (
        <ReverseScreen play={play}>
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
