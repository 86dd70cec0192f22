// `npm run openers [-- LANGUAGE...]`
import { execSync } from 'node:child_process'
import { readFileSync, writeFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { WORD_LENGTH } from '../../src/core/word.ts'
import { PACKS, packName } from '../../src/core/word-pack.ts'
import { languagesAskedFor, readLexicon, readOwnList } from '../words/read.ts'
import { likelyHash, searchOpeners } from './opener-costs.ts'

const path = fileURLToPath(new URL('../../src/solver/guess/opener-costs.json', import.meta.url))
const languages = languagesAskedFor()
const byPack: Record<string, unknown> = JSON.parse(readFileSync(path, 'utf8'))

console.log('Searching the openers of each pack under each rule. This takes a minute or two.')
for (const pack of PACKS.filter(({ language }) => languages.includes(language))) {
  const lexicon = readLexicon(pack)
  const favourites = readOwnList('favourite-openers', pack)
  const costs =
    pack.length === WORD_LENGTH
      ? searchOpeners(lexicon, favourites, 50, 250)
      : searchOpeners(lexicon, favourites, 10)
  byPack[packName(pack)] = { likely: likelyHash(lexicon), costs }
}
writeFileSync(path, JSON.stringify(byPack))
execSync(`npx biome format --write "${path}"`, { stdio: 'inherit' })
