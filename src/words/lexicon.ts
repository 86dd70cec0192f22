import { blocks } from 'virtual:words/accepted'
import { commonness } from 'virtual:words/commonness'
import type { Lexicon } from '../core/lexicon.ts'
import { unpackLexicon } from './packed-lexicon.ts'

/** The five-letter words. */
export const lexicon: Lexicon = unpackLexicon({ blocks, ...commonness })
