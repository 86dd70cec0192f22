// `npx tsx scripts/help/strategy.ts [LANGUAGE...]`: measures the claims of Help's strategy guide. Run it after
// changing the Reverse generator or a language's everyday words.

import { execSync } from 'node:child_process'
import { writeFileSync } from 'node:fs'
import { fiveLettersIn } from '../../src/core/word-pack.ts'
import { languagesAskedFor, readLexicon } from '../words/read.ts'
import { measureStrategy } from './strategy-figures.ts'

const ROOT = new URL('../../', import.meta.url)

for (const language of languagesAskedFor()) {
  const output = `src/text/${language}/help/strategy-figures.json`
  const { WORKED_PUZZLE } = await import(`../../src/text/${language}/help/worked-puzzle.ts`)
  const figures = measureStrategy(readLexicon(fiveLettersIn(language)), WORKED_PUZZLE)
  writeFileSync(new URL(output, ROOT), JSON.stringify(figures))
  execSync(`npx biome format --write ${output}`, { cwd: ROOT })
  console.log(language, figures)
}
