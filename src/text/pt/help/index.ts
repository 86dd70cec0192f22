import type { VNode } from 'preact'
import type { Day } from '../../../core/days.ts'
import type { HelpSlug } from '../../../pages/help/topic.ts'
import type { Text } from '../../text.ts'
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
  title: 'Como jogar',
  lead: 'Ache a palavra em seis palpites.',
  HowToPlay,
  topics: HELP_TOPICS,
  pages,
  examples,
  backToRound: 'Voltar à partida',
  noTopicTitle: 'Nada por aqui',
  noTopic: (slug) => `A ajuda não tem o assunto “${slug}”.`,
  seeAll: 'Ver toda a ajuda',
  moreHelp: 'Mais ajuda',
  learnMore: 'Saiba mais',
  next: (title) => `Próximo: ${title}`,
  play: 'Jogar o desafio de hoje',
} satisfies Text['help']
