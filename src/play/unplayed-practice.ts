import type { Game } from '../core/origin.ts'
import { readText, writeText } from '../platform/web-storage.ts'

// A Practice round has no record until its first move. Until then this tab keeps its id, which seeds the
// puzzle, so that a reload brings back the same one with its half-typed letters.

export function unplayedId(game: Game): string {
  return readText('sessionStorage', `practice/${game}`)
}

export function keepUnplayedId(game: Game, id: string): void {
  writeText('sessionStorage', `practice/${game}`, id)
}
