import type { Plugin } from 'vite'

export function packedWords(): Plugin {
  return { name: 'fivefold:packed-words' }
}
