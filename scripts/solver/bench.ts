import { writeFileSync } from 'node:fs'
import { MAX_GUESSES } from '../../src/core/guess-round.ts'
import { type Options, readOptions, USAGE, UsageError } from './options.ts'
import { enginePlayer, greedyPlayer, playAll } from './play-all.ts'

function bench({ setting, opener, width, greedy, gamesPath }: Options): void {
  const started = performance.now()
  const games = playAll(
    setting.answers,
    opener,
    greedy ? greedyPlayer(setting) : enginePlayer(setting, width),
  )
  const seconds = (performance.now() - started) / 1000
  if (gamesPath) writeFileSync(gamesPath, games.map((game) => `${game.join(' ')}\n`).join(''))

  const total = games.reduce((sum, game) => sum + game.length, 0)
  const spread = Array.from(
    { length: MAX_GUESSES },
    (_, row) => `${row + 1}: ${games.filter((game) => game.length === row + 1).length}`,
  )
  const lost = games.filter((game) => game.length > MAX_GUESSES).map((game) => game.at(-1)?.toUpperCase())
  console.log(`${opener.toUpperCase()}, ${setting.rule}, ${greedy ? 'greedy' : `width ${width}`}`)
  console.log(`${games.length} answers in ${total} guesses, mean ${(total / games.length).toFixed(4)}`)
  console.log(`${spread.join('  ')}  over six: ${lost.length}`)
  if (lost.length > 0) console.log(`Not found within six: ${lost.join(' ')}`)
  console.log(`${seconds.toFixed(2)} s, peak memory ${Math.round(process.resourceUsage().maxRSS / 1024)} MB`)
}

try {
  // npm runs scripts from the project's root, and keeps the caller's folder in INIT_CWD.
  const options = readOptions(process.argv.slice(2), process.env.INIT_CWD ?? process.cwd())
  if (options) bench(options)
  else console.log(USAGE)
} catch (error) {
  if (!(error instanceof UsageError)) throw error
  console.error(`${error.message}\n\n${USAGE}`)
  process.exitCode = 2
}
