import { spawnSync } from 'node:child_process'
import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import { expect, onTestFinished, test } from 'vitest'

const root = fileURLToPath(new URL('../../', import.meta.url))
const read = (path) => readFileSync(join(root, path), 'utf8')
const sources = readdirSync(join(root, 'src'), { recursive: true })
  .filter((path) => /\.tsx?$/.test(path))
  .map((path) => `src/${path.replaceAll('\\', '/')}`)

test('a game that is left out of any table does not compile', () => {
  const copy = mkdtempSync(join(tmpdir(), 'fivefold-'))
  onTestFinished(() => rmSync(copy, { recursive: true }))
  cpSync(join(root, 'src'), join(copy, 'src'), { recursive: true })
  symlinkSync(join(root, 'node_modules'), join(copy, 'node_modules'), 'junction')
  writeFileSync(
    join(copy, 'tsconfig.json'),
    JSON.stringify({ ...JSON.parse(read('tsconfig.json')), include: ['src'] }),
  )
  writeFileSync(
    join(copy, 'src/core/origin.ts'),
    read('src/core/origin.ts').replace('GAMES = [', "GAMES = ['toy', "),
  )
  const toyRound = "interface Rounds {\n  toy: Omit<GuessRound, 'game'> & { game: 'toy' }"
  writeFileSync(
    join(copy, 'src/core/round.ts'),
    read('src/core/round.ts').replace('interface Rounds {', toyRound),
  )

  const { stdout } = spawnSync(process.execPath, ['node_modules/typescript/bin/tsc'], {
    cwd: copy,
    encoding: 'utf8',
  })
  const tables = sources.filter((path) => /: (Readonly<)?Record<Game,|perGame[<(]/.test(read(path)))
  expect(tables.length).toBeGreaterThan(5)
  expect(tables.filter((path) => !stdout.includes(`${path}(`))).toEqual([])
})
