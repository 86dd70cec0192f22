import { useEffect, useState } from 'preact/hooks'
import { type PackId, packName, type WordPack } from '../core/word-pack.ts'
import { loadPack } from '../words/packs.ts'

/** A word pack: undefined while it is on its way, and `missing` if it cannot be fetched. */
export function usePack(id: PackId): WordPack | 'missing' | undefined {
  const name = packName(id)
  const [loaded, setLoaded] = useState<Record<string, WordPack | 'missing'>>({})
  useEffect(() => {
    loadPack(id)
      .catch(() => 'missing' as const)
      .then((pack) => setLoaded((before) => ({ ...before, [name]: pack })))
  }, [name])
  return loaded[name]
}
