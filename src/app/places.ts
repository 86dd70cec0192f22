import type { Route } from '../routing/routes.ts'

/** The foot bar's pages, which a wide screen has in its header: each one's route and icon. */
export const PLACES = [
  ['today', 'M4 4h6v6H4zm10 0h6v6h-6zM4 14h6v6H4zm10 0h6v6h-6z'],
  [
    'friends',
    'M9 4a3.5 3.5 0 1 0 0 7 3.5 3.5 0 0 0 0-7M2 20a7 6 0 0 1 14 0m0-16a3.5 3.5 0 0 1 0 7m3 4q3 2 3 5',
  ],
  ['coach', 'm3 17 6-6 4 4 8-8m-5 0h5v5'],
  ['stats', 'M5 20v-8m7 8V4m7 16V9'],
] as const

/** The page that a route comes under. */
export const placeOf = ({ kind }: Route): string => (kind.endsWith('review') ? 'coach' : kind)
