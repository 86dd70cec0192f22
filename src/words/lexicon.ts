import { ENGLISH_FIVE } from '../core/word-pack.ts'
import { loadPack } from './packs.ts'

/** For Help's English examples. Released tests of core import it from here too. */
export const lexicon = await (await loadPack(ENGLISH_FIVE)).lexicon()
