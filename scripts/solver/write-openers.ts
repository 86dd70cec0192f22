import { execSync } from 'node:child_process'
import { writeFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { readLexicon } from '../words/read.ts'
import { likelyHash, searchOpeners } from './opener-costs.ts'

const path = fileURLToPath(new URL('../../src/solver/guess/opener-costs.json', import.meta.url))

console.log('Searching the openers under each rule. This takes a minute or two.')
const lexicon = readLexicon()
writeFileSync(
  path,
  JSON.stringify({
    5: { likely: likelyHash(lexicon), costs: searchOpeners(lexicon, +(process.env.N ?? 40)) },
  }),
)
execSync(`npx biome format --write "${path}"`, { stdio: 'inherit' })
