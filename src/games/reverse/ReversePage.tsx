import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import type { ReverseRound } from '../../core/reverse-round.ts'
import type { Rule } from '../../core/rules.ts'
import { changeSettings, settings } from '../../platform/settings.ts'
import { PlayPage, type PlayRoute } from '../../play/PlayScreen.tsx'
import type { Play } from '../../play/session.ts'
import { ReverseScreen } from './ReverseScreen.tsx'
import { reverseSource } from './reverse-source.ts'
import { SpoilerGate } from './SpoilerGate.tsx'
import { learnFrom, markTaught } from './taught.ts'
import { WarmUp } from './WarmUp.tsx'

export function ReversePage(route: PlayRoute): VNode {
  return <PlayPage {...route} source={reverseSource} screen={RoundOrWarmUp} />
}

/** The round, and what may come before it: a warning of a spoiler, and the warm-ups that the player asks for. */
function RoundOrWarmUp({ play }: { play: Play<'reverse'> }): VNode {
  const [[lesson, ...later], setLessons] = useState<readonly Rule[]>([])
  const commit = (round: ReverseRound): void => {
    play.commit(round)
    learnFrom(round)
    // A friend's puzzle is at the level that the friend chose.
    if (round.origin.mode !== 'custom' && round.rule !== settings.peek().reverseLevel)
      changeSettings({ reverseLevel: round.rule })
  }
  return (
    <SpoilerGate words={play.words} round={play.round.peek()}>
      {lesson ? (
        <WarmUp
          key={lesson}
          rule={lesson}
          next={later[0]}
          before={play}
          onEnd={(goesOn) => {
            markTaught(lesson)
            setLessons(goesOn ? later : [])
          }}
        />
      ) : (
        <ReverseScreen play={{ ...play, commit }} onWarmUp={setLessons} />
      )}
    </SpoilerGate>
  )
}
