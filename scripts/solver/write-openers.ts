import { execSync } from 'node:child_process'
import { writeFileSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import { readLexicon } from '../words/read.ts'
import { searchOpeners } from './opener-costs.ts'

const path = fileURLToPath(new URL('../../src/solver/guess/opener-costs.json', import.meta.url))

console.log('Searching the openers under each rule. This takes about ten minutes.')
writeFileSync(path, JSON.stringify(searchOpeners(readLexicon())))
execSync(`npx biome format --write "${path}"`, { stdio: 'inherit' })
