import { useEffect, useState } from 'preact/hooks'
import type { Length } from '../core/word.ts'
import type { WordPack } from '../core/word-pack.ts'
import { fiveLetters, loadPack } from '../words/packs.ts'

/** The words of one length: undefined while they are on their way, and `missing` if they cannot be fetched. */
export function usePack(length: Length): WordPack | 'missing' | undefined {
  const [come, setCome] = useState<Partial<Record<Length, WordPack | 'missing'>>>({ 5: fiveLetters })
  useEffect(() => {
    loadPack(length)
      .catch(() => 'missing' as const)
      .then((pack) => setCome((before) => ({ [length]: pack, ...before })))
  }, [length])
  return come[length]
}
