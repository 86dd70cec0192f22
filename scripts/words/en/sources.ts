import { createHash } from 'node:crypto'
import { existsSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { isWordOfLength, type Length, type Word } from '../../../src/core/word.ts'
import { readPackageFile } from '../dictionary/sources.ts'

const SCOWL_FOLDER = process.env.SCOWL ?? '/usr/share/dict/scowl'
const SCOWL_RELEASE = '2020.12.07'
const SCOWL_HASH = '26871f13911d2a9d0db57d4c009610524ef394e8bff5ee4c80652912fa0a1ccf'
const LARGEST_SIZE = 80

/** What SCOWL says of the words of one length. */
export interface Scowl {
  /** The smallest SCOWL size that holds each word, in any spelling. Smaller is commoner. */
  readonly sizes: ReadonlyMap<Word, number>
  /** The words that are spelt alike in every country. */
  readonly speltAlike: ReadonlySet<Word>
  /** Well-known shorter words, of which a word may be a plural or a past form. */
  readonly stems: ReadonlySet<string>
}

export function readScowl(length: Length): Scowl {
  if (!existsSync(SCOWL_FOLDER)) {
    throw new Error(
      `No SCOWL in ${SCOWL_FOLDER}: install Debian's scowl ${SCOWL_RELEASE}, or set SCOWL to its folder.`,
    )
  }
  const sizes = new Map<Word, number>()
  const speltAlike = new Set<Word>()
  const stems = new Set<string>()
  const hash = createHash('sha256')
  for (const file of readdirSync(SCOWL_FOLDER).sort()) {
    const size = Number(/-words\.(\d+)$/.exec(file)?.[1] ?? Infinity)
    if (size > LARGEST_SIZE) continue
    const text = readFileSync(join(SCOWL_FOLDER, file), 'utf8')
    hash.update(text)
    for (const entry of text.normalize('NFD').replace(/\p{M}/gu, '').split('\n')) {
      if (isWordOfLength(entry, length)) {
        sizes.set(entry, Math.min(size, sizes.get(entry) ?? size))
        if (size <= 50 && file.startsWith('english-')) speltAlike.add(entry)
      } else if (size <= 50) stems.add(entry)
    }
  }
  if (hash.digest('hex') !== SCOWL_HASH) {
    throw new Error(
      `${SCOWL_FOLDER} differs from Debian's scowl ${SCOWL_RELEASE}, which the lists are built from.`,
    )
  }
  return { sizes, speltAlike, stems }
}

/** Each word's rank among words of every length, by how often Wikipedia uses it. */
export function readPopularity(length: Length): Map<Word, number> {
  const ranks = new Map<Word, number>()
  const entries = readPackageFile('popular-english-words', 'words.js').split("','")
  for (const [rank, entry] of entries.entries())
    if (isWordOfLength(entry, length) && !ranks.has(entry)) ranks.set(entry, rank)
  return ranks
}
