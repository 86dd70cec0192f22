import { lexicon } from './lexicon.ts'

/** Released tests of core import it from here. The app asks a pack. */
export const { isAccepted } = lexicon
