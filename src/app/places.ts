import type { PlainPage, Route } from '../play/routes.ts'

/** The foot bar's pages, which a wide screen has in its header: each one's route, name and icon. */
export const PLACES: readonly (readonly [PlainPage, string, string])[] = [
  ['today', 'Today', 'M4 4h6v6H4zm10 0h6v6h-6zM4 14h6v6H4zm10 0h6v6h-6z'],
  ['coach', 'Coach', 'm3 17 6-6 4 4 8-8m-5 0h5v5'],
  ['stats', 'Stats', 'M5 20v-8m7 8V4m7 16V9'],
]

/** The page that a route comes under. */
export const placeOf = ({ kind }: Route): string => (kind.endsWith('review') ? 'coach' : kind)
