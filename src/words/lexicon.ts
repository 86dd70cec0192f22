import { ENGLISH_FIVE } from '../core/word-pack.ts'
import { loadPack } from './packs.ts'

/** The app does not use it, but released tests of core import it from here. */
export const lexicon = await (await loadPack(ENGLISH_FIVE)).lexicon()
