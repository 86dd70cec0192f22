import type * as first from './en/first.ts'
import type * as help from './en/help/index.ts'
import type * as rest from './en/rest.ts'

/** Every message of the interface, by feature. English sets the type that other languages satisfy. */
export type Text = typeof first & typeof rest & typeof help

/** `first` is what today's Guess needs to be played. `rest` comes with any lazy page or part, and `help/index` with Help. */
type Part = 'first' | 'rest' | 'help/index'

const PARTS = import.meta.glob<Partial<Text>>(['./*/first.ts', './*/rest.ts', './*/help/index.ts'])

/** Filled by `loadText` before anything that needs it is drawn, so read it in functions, never as a module loads. */
export const text = {} as Text

/** The interface's language. index.html chooses it before the first paint, and it holds until a reload. */
export const textLanguage: string = globalThis.document?.documentElement.lang ?? 'en'

export function hasText(language: string): boolean {
  return `./${language}/first.ts` in PARTS
}

export async function loadTextIn(language: string, part: Part): Promise<Partial<Text>> {
  const load = PARTS[`./${language}/${part}.ts`]
  if (!load) throw new Error(`There is no text in the language "${language}".`)
  return load()
}

export async function loadText(part: Part): Promise<void> {
  Object.assign(text, await loadTextIn(textLanguage, part))
}

/** Compiles only if a language's three parts have every message that English's have. See any complete.ts. */
export type Complete<First extends typeof first, Rest extends typeof rest, Help extends typeof help> = First &
  Rest &
  Help
