import type { HelpTopic } from '../../../pages/help/topic.ts'

/** In reading order: each leads on to the next. */
export const HELP_TOPICS: readonly HelpTopic[] = [
  { slug: 'clues', title: 'Words and clues', lead: 'What to type, and what the tiles tell you.' },
  { slug: 'repeated-letters', title: 'Repeated letters', lead: 'Why two Ls can get different clues.' },
  { slug: 'lengths', title: 'Other lengths', lead: 'Guess with four, six or seven letters.' },
  { slug: 'reverse', title: 'Reverse', lead: 'You get the answer. Find the guesses.' },
  { slug: 'reverse-solver', title: 'The Reverse solver', lead: 'Every word that could be behind a grid.' },
  { slug: 'strategy', title: 'Reverse strategy', lead: 'Three tips, and a puzzle worked through.' },
  { slug: 'boards', title: 'Boards', lead: 'Two, four or eight words at once.' },
  { slug: 'daily', title: "Today's puzzle", lead: 'Dates, streaks, Practice and your history.' },
  { slug: 'friends', title: 'Friends', lead: 'A league from the group chat, and what is kept of it.' },
  { slug: 'coach', title: 'The coach', lead: 'Skill, luck, and the habit that costs you most.' },
  {
    slug: 'making',
    title: 'Making a puzzle',
    lead: 'Set one for a friend or a class, and send it as a link.',
  },
  { slug: 'questions', title: 'Common questions', lead: 'Short answers, and how to reach us.' },
]
