import type { Day } from './days.ts'

export const GAMES = ['guess', 'reverse', 'boards'] as const

export type Game = (typeof GAMES)[number]

export const MODES = ['daily', 'archive', 'practice', 'custom'] as const

export type Mode = (typeof MODES)[number]

/** Where a round's puzzle came from. With the game, it names the round. Practice ids sort by time. */
export type Origin =
  | { readonly mode: 'daily' | 'archive'; readonly day: Day }
  | { readonly mode: 'practice'; readonly id: string }
  | { readonly mode: 'custom'; readonly code: string }

export type Status = 'playing' | 'won' | 'lost'
