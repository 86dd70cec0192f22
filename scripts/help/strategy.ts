// Measures the claims of Help's strategy guide. Run it after changing the Reverse generator or the everyday words.

import { execSync } from 'node:child_process'
import { writeFileSync } from 'node:fs'
import { ENGLISH_FIVE } from '../../src/core/word-pack.ts'
import { readLexicon } from '../words/read.ts'
import { measureStrategy } from './strategy-figures.ts'

const ROOT = new URL('../../', import.meta.url)
const OUTPUT = 'src/text/en/help/strategy-figures.json'

const figures = measureStrategy(readLexicon(ENGLISH_FIVE))
writeFileSync(new URL(OUTPUT, ROOT), JSON.stringify(figures))
execSync(`npx biome format --write ${OUTPUT}`, { cwd: ROOT })
console.log(figures)
