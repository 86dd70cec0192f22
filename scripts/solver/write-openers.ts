import { execSync } from 'node:child_process'
import { writeFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { LENGTHS, WORD_LENGTH } from '../../src/core/word.ts'
import { readLexicon } from '../words/read.ts'
import { likelyHash, searchOpeners } from './opener-costs.ts'

const path = fileURLToPath(new URL('../../src/solver/guess/opener-costs.json', import.meta.url))

console.log('Searching the openers of each length under each rule. This takes a minute or two.')
const byLength = LENGTHS.map((length) => {
  const lexicon = readLexicon(length)
  const costs = length === WORD_LENGTH ? searchOpeners(lexicon, 50, 250) : searchOpeners(lexicon, 10)
  return [length, { likely: likelyHash(lexicon), costs }]
})
writeFileSync(path, JSON.stringify(Object.fromEntries(byLength)))
execSync(`npx biome format --write "${path}"`, { stdio: 'inherit' })
