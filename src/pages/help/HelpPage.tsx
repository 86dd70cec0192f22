import type { VNode } from 'preact'
import { Problem } from '../../play/Problem.tsx'
import { roundLeftForHelp } from '../../play/visit.ts'
import { pageHref } from '../../routing/routes.ts'
import { Page } from '../../ui/Page.tsx'
import { Onward } from './Onward.tsx'
import { Boards } from './topics/Boards.tsx'
import { Clues } from './topics/Clues.tsx'
import { Coaching } from './topics/Coaching.tsx'
import { Daily } from './topics/Daily.tsx'
import { Friends } from './topics/Friends.tsx'
import { HowToPlay } from './topics/HowToPlay.tsx'
import { Lengths } from './topics/Lengths.tsx'
import { Making } from './topics/Making.tsx'
import { Questions } from './topics/Questions.tsx'
import { RepeatedLetters } from './topics/RepeatedLetters.tsx'
import { Reverse } from './topics/Reverse.tsx'
import { ReverseSolver } from './topics/ReverseSolver.tsx'
import { Strategy } from './topics/Strategy.tsx'
import { TOPICS, type Topic } from './topics.ts'
import './HelpPage.css'

const CONTENTS: Record<Topic['slug'], () => VNode> = {
  clues: Clues,
  'repeated-letters': RepeatedLetters,
  lengths: Lengths,
  reverse: Reverse,
  'reverse-solver': ReverseSolver,
  strategy: Strategy,
  boards: Boards,
  daily: Daily,
  friends: Friends,
  coach: Coaching,
  making: Making,
  questions: Questions,
}

/** `topic` is a slug, or empty for the index. */
export function HelpPage({ topic: slug }: { topic: string }): VNode {
  const topic = TOPICS.find((each) => each.slug === slug)
  if (slug && !topic) {
    return (
      <Problem title="Nothing here" detail={`Help has no topic called “${slug.slice(0, 40)}”.`}>
        <a class="button" href={pageHref('help')}>
          See all of Help
        </a>
      </Problem>
    )
  }
  const Content = topic ? CONTENTS[topic.slug] : HowToPlay
  return (
    <Page
      width="wide"
      title={topic?.title ?? 'How to play'}
      lead={topic?.lead ?? 'Find the word in six guesses.'}
      action={
        roundLeftForHelp.href && (
          <a class="button" href={roundLeftForHelp.href}>
            Back to the round
          </a>
        )
      }
    >
      <div class="columns help-columns">
        <div class="help stack">
          <Content />
        </div>
        <Onward from={topic} />
      </div>
    </Page>
  )
}
