import { connections } from './connections.ts'
import type { OtherGame } from './game.ts'
import { leMot } from './le-mot.ts'
import { nerdle } from './nerdle.ts'
import { octordle } from './octordle.ts'
import { palabra } from './palabra.ts'
import { quordle } from './quordle.ts'
import { strands } from './strands.ts'
import { termo } from './termo.ts'
import { woerdl } from './woerdl.ts'
import { wordle } from './wordle.ts'
import { worldle } from './worldle.ts'

/** The keys are stored in groups, and name the tables' routes. */
export const OTHER_GAMES = {
  wordle,
  connections,
  strands,
  quordle,
  octordle,
  nerdle,
  worldle,
  palabra,
  'le-mot': leMot,
  termo,
  woerdl,
} satisfies Record<string, OtherGame>

export type OtherGameId = keyof typeof OTHER_GAMES

export const OTHER_GAME_IDS = Object.keys(OTHER_GAMES) as OtherGameId[]
