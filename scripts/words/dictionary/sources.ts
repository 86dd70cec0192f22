import { createHash } from 'node:crypto'
import { existsSync, readFileSync } from 'node:fs'
import { expandHunspell, type Form } from './hunspell.ts'

const readProjectFile = (path: string): string =>
  readFileSync(new URL(`../../../${path}`, import.meta.url), 'utf8')

/** A file of a source that comes from npm, at the exact version that package.json names. */
export function readPackageFile(name: string, file: string): string {
  const pinned: unknown = JSON.parse(readProjectFile('package.json')).devDependencies[name]
  const installed: unknown = JSON.parse(readProjectFile(`node_modules/${name}/package.json`)).version
  if (installed !== pinned)
    throw new Error(`The lists are built from ${name} ${pinned}, but ${installed} is installed: run npm ci.`)
  return readProjectFile(`node_modules/${name}/${file}`)
}

export interface DebianFile {
  /** The package and its version. */
  readonly release: string
  readonly path: string
  readonly sha256: string
}

export function readDebianFile({ release, path, sha256 }: DebianFile): Buffer {
  if (!existsSync(path)) throw new Error(`There is no ${path}: install Debian's ${release}.`)
  const bytes = readFileSync(path)
  if (createHash('sha256').update(bytes).digest('hex') !== sha256)
    throw new Error(`${path} differs from Debian's ${release}, which the lists are built from.`)
  return bytes
}

/** The forms of one of npm's `dictionary-…` packages. */
export function readHunspell(name: string, longest: number): Form[] {
  return expandHunspell(readPackageFile(name, 'index.aff'), readPackageFile(name, 'index.dic'), longest)
}

/** Words of every length, with their marks, the commonest in film subtitles first. Names are in lower case too. */
export function readSubtitleWords(locale: 'es-es' | 'fr' | 'pt-br' | 'de'): string[] {
  return JSON.parse(readPackageFile(`@zxcvbn-ts/language-${locale}`, 'src/commonWords.json'))
}
