import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import type { Plugin } from 'vite'
import { PACKS, packName } from '../../src/core/word-pack.ts'
import type { Packed } from '../../src/words/unpack.ts'
import { PACKERS } from './pack.ts'

const PACKED_FILE = /^(.*\/words\/data\/(\w+\/\d))\/([\w-]+)\.txt\?.*\bpacked\b/

/** Serves a text file of src/words/data, imported with `?packed`, as a small module. */
export function packedWords(): Plugin {
  return {
    name: 'fivefold:packed-words',
    // Before Vite takes the file for an asset.
    enforce: 'pre',
    load(id) {
      const [, folder, name, file] = PACKED_FILE.exec(id) ?? []
      if (!folder) return undefined
      const pack = PACKS.find((known) => packName(known) === name)
      if (!pack)
        throw new Error(`There are words for ${name}, but src/core/language/table.ts has no such pack.`)
      for (const source of readdirSync(folder)) this.addWatchFile(join(folder, source))
      return {
        code: `export default ${JSON.stringify(PACKERS[file as keyof Packed](pack))}`,
        moduleType: 'js',
      }
    },
  }
}
