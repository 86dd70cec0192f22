/** Players bookmark `#/help/<slug>`, so a slug never changes, and is the same in every language. */
export type HelpSlug =
  | 'clues'
  | 'repeated-letters'
  | 'lengths'
  | 'reverse'
  | 'reverse-solver'
  | 'strategy'
  | 'boards'
  | 'daily'
  | 'friends'
  | 'coach'
  | 'making'
  | 'questions'

export interface HelpTopic {
  readonly slug: HelpSlug
  readonly title: string
  readonly lead: string
}
