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
  title: 'Cómo se juega',
  lead: 'Adivina la palabra en seis intentos.',
  HowToPlay,
  topics: HELP_TOPICS,
  pages,
  examples,
  backToRound: 'Volver a la partida',
  noTopicTitle: 'Aquí no hay nada',
  noTopic: (slug) => `La ayuda no tiene ningún tema llamado «${slug}».`,
  seeAll: 'Ver toda la ayuda',
  moreHelp: 'Más ayuda',
  learnMore: 'Saber más',
  next: (title) => `Siguiente: ${title}`,
  play: 'Jugar el reto de hoy',
} satisfies Text['help']
