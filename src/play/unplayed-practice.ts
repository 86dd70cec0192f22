import type { Game } from '../core/origin.ts'
import { keep, kept } from '../platform/kept.ts'

// A Practice round has no record until its first move. Until then this tab keeps its id, which seeds the
// puzzle, so that a reload brings back the same one with its half-typed letters.

export function unplayedId(game: Game): string {
  return kept(`practice/${game}`)
}

export function keepUnplayedId(game: Game, id: string): void {
  keep(`practice/${game}`, id)
}
