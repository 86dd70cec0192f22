// Help's pages, each written whole. A page chooses its own teaching words, and the examples score them as they
// draw. Every example's answer must be in its pack's teaching.txt, so that it spoils no Daily.
import type { VNode } from 'preact'
import type { Day } from '../../../core/days.ts'
import type { HelpSlug } from '../../../pages/help/topic.ts'
import { Coaching } from './Coaching.tsx'
import { Daily } from './Daily.tsx'
import { examples } from './examples.tsx'
import { Friends } from './Friends.tsx'
import { HowToPlay } from './HowToPlay.tsx'
import { Lengths } from './Lengths.tsx'
import { Making } from './Making.tsx'
import { Questions } from './Questions.tsx'
import { RepeatedLetters } from './RepeatedLetters.tsx'
import { Reverse } from './Reverse.tsx'
import { ReverseSolver } from './ReverseSolver.tsx'
import { SeveralBoards } from './SeveralBoards.tsx'
import { Strategy } from './Strategy.tsx'
import { HELP_TOPICS } from './topics.ts'
import { WordsAndClues } from './WordsAndClues.tsx'

const pages: Record<HelpSlug, (props: { today: Day }) => VNode> = {
  clues: WordsAndClues,
  'repeated-letters': RepeatedLetters,
  lengths: Lengths,
  reverse: Reverse,
  'reverse-solver': ReverseSolver,
  strategy: Strategy,
  boards: SeveralBoards,
  daily: Daily,
  friends: Friends,
  coach: Coaching,
  making: Making,
  questions: Questions,
}

export const help = {
  title: 'How to play',
  lead: 'Find the word in six guesses.',
  HowToPlay,
  topics: HELP_TOPICS,
  pages,
  examples,
  backToRound: 'Back to the round',
  noTopicTitle: 'Nothing here',
  noTopic: (slug: string) => `Help has no topic called “${slug}”.`,
  seeAll: 'See all of Help',
  moreHelp: 'More help',
  learnMore: 'Learn more',
  next: (title: string) => `Next: ${title}`,
  play: "Play today's puzzle",
}
