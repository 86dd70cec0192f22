import { useEffect, useState } from 'preact/hooks'
import { type PackId, packName, type WordPack } from '../core/word-pack.ts'
import { loadPack } from '../words/packs.ts'
import { type LoadFailure, useIsMissing } from './lazy.tsx'

/** A word pack: undefined while it is on its way, and `missing` if it cannot be fetched. */
export function usePack(id: PackId): WordPack | 'missing' | undefined {
  const name = packName(id)
  const [loaded, setLoaded] = useState<Record<string, WordPack | LoadFailure>>({})
  useEffect(() => {
    loadPack(id)
      .catch((error: unknown) => ({ error }))
      .then((pack) => setLoaded((before) => ({ ...before, [name]: pack })))
  }, [name])
  const found = loaded[name]
  const [pack, failure] = found && 'error' in found ? [undefined, found] : [found, undefined]
  return useIsMissing(failure) && failure ? 'missing' : pack
}
