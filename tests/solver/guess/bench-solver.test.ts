import { spawnSync } from 'node:child_process'
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, expect, test } from 'vitest'
import { readOptions } from '../../../scripts/solver/options.ts'

const folder = mkdtempSync(join(tmpdir(), 'fivefold-solver-'))
writeFileSync(join(folder, 'answers.txt'), '\uFEFFLIGHT\r\nmight\r\n\r\nnight\r\nmight\r\n')
writeFileSync(join(folder, 'accepted.txt'), 'lemon\nbuzzy\n')
writeFileSync(join(folder, 'bad.txt'), 'lemon\nlime\n')
writeFileSync(join(folder, 'empty.txt'), '\n')
writeFileSync(join(folder, 'six.txt'), '\nPLANET\nplaner\n')
writeFileSync(join(folder, 'eight.txt'), 'absolute\n')
afterAll(() => rmSync(folder, { recursive: true }))

const LISTS = '--answers answers.txt --accepted accepted.txt'

test('bench:solver plays every answer, with paths taken from where it was called', {
  timeout: 60_000,
}, () => {
  const command = `npm run --prefix "${process.cwd()}" bench:solver -- ${LISTS} --opener LEMON --games games.txt`
  const { stdout, status } = spawnSync(command, { cwd: folder, shell: true, encoding: 'utf8' })
  expect(status).toBe(0)
  expect(stdout).toContain('3 answers in 6 guesses')
  expect(readFileSync(join(folder, 'games.txt'), 'utf8')).toBe('lemon light\nlemon might\nlemon night\n')
})

test("--language plays that language's words, and the opener may have its marks", () => {
  const { opener, setting } = readOptions(['--language', 'es', '--opener', 'RIÑÓN'], folder)
  expect(opener).toBe('riñon')
  expect(setting.answers).toContain('añejo')
})

test('the length comes from --length or from a file, and our own lists fill in for the rest', () => {
  const settingOf = (args: string) => readOptions(args.split(' '), folder).setting
  expect(settingOf('--length 7 --opener kitchen').answers).toContain('kitchen')
  const { answers, guesses } = settingOf('--answers six.txt --opener garden')
  expect(answers).toEqual(['planet', 'planer'])
  expect(guesses).toContain('window')
})

test.each([
  [LISTS, /--opener is missing/],
  [`${LISTS} --opener lime`, /must be five letters, not "lime"/],
  [`${LISTS} --opener crane`, /CRANE is not an accepted word/],
  [`${LISTS} --opener lemon --rule easy`, /free, hard or strict, not "easy"/],
  [`${LISTS} --opener lemon --width 0`, /--width must be a whole number/],
  [`${LISTS} --opener lemon --fast`, /Unknown option '--fast'/],
  [`${LISTS} --opener lemon --games nowhere/games.txt`, /--games: cannot write/],
  [`${LISTS} --opener lemon --games .`, /is a folder/],
  ['--answers missing.txt --opener lemon', /--answers: cannot read .*missing\.txt/],
  ['--answers bad.txt --opener lemon', /bad\.txt, line 2: "lime" is not five letters/],
  [
    '--answers six.txt --accepted accepted.txt --opener planet',
    /accepted\.txt, line 1: "lemon" is not six letters/,
  ],
  ['--answers six.txt --length 4 --opener lime', /line 2: "planet" is not four letters/],
  ['--answers eight.txt --opener lemon', /"absolute" is not four to seven letters/],
  ['--language xx --opener lemon', /--language must be one of en, es.*not "xx"/],
  ['--language es --length 6 --opener camino', /es has no words of six letters/],
  ['--length 8 --opener lemon', /--length must be 4, 5, 6 or 7, not "8"/],
  ['--answers empty.txt --opener lemon', /holds no words/],
])('bench:solver %s is refused with its cause', (args, cause) => {
  expect(() => readOptions(args.split(' '), folder)).toThrow(cause)
})
