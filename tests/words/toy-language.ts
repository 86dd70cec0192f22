import { cpSync, mkdirSync, mkdtempSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { ROOT } from '../../scripts/drive/build.ts'

// A made-up language with a 27th letter. Its words are English's with Ñ for E, so English's grids suit them, and a few
// that keep their E. Its answers are spelt with Á for A, and its Ä key types AE.

export const TOY_ROW = {
  name: 'Toy',
  lengths: [5],
  alphabet: {
    letters: 'abcdefghijklmnñopqrstuvwxyz',
    vowels: 'aeiouñ',
    spelledOut: { ä: 'ae', ß: 'ss' },
    layout: 'qwertz',
    extraKeys: ['ä', 'ñ', ''],
  },
  lettersByNeed: 'ñaoiuysrhlntcdmpgbkwfvzxjqe',
  reverseEfforts: { free: [25, 120], hard: [150, 520], strict: [600, 3500] },
  rudeFragments: 'sñx',
  warmUps: {
    free: { answer: 'housñ', rows: ['train', 'funny', 'mousñ'] },
    hard: {
      answer: 'plant',
      rows: ['whitñ', 'storñ', 'thick'],
      refusedAbove: 'brñad',
      refusedBelow: 'lucky',
    },
    strict: { answer: 'stonñ', rows: ['magic', 'wrotñ', 'stovñ'], refusedBelow: 'storñ' },
  },
}

export const toyWord = (english) => english.replaceAll('e', 'ñ')

const WORDS_WITH_E = ['aegis', 'crane']

/** A copy of the project, which the caller removes, with the language added as `xx`: one row, and its data. */
export function projectWithToyLanguage() {
  const project = mkdtempSync(join(tmpdir(), 'fivefold-toy-'))
  const isSource = (path) => !/^(node_modules|dist|tests|\.git)\b/.test(path.slice(ROOT.length))
  cpSync(ROOT, project, { recursive: true, filter: isSource })
  symlinkSync(join(ROOT, 'node_modules'), join(project, 'node_modules'), 'junction')
  const edit = (path, change) =>
    writeFileSync(join(project, path), change(readFileSync(join(project, path), 'utf8')))
  edit('src/core/language/table.ts', (table) =>
    table.replace('} satisfies', `xx: ${JSON.stringify(TOY_ROW)} } satisfies`),
  )
  edit('src/solver/guess/opener-costs.json', (json) => {
    const packs = JSON.parse(json)
    return JSON.stringify({
      ...packs,
      'xx/5': { costs: JSON.parse(toyWord(JSON.stringify(packs['en/5'].costs))) },
    })
  })

  const data = join(project, 'src/words/data')
  const english = (name) =>
    readFileSync(join(data, `en/5/${name}.txt`), 'utf8')
      .trimEnd()
      .split('\n')
  const toy = (name) => english(name).map((line) => line.replace(/^\w+/, toyWord))
  const files = {
    accepted: [...toy('accepted'), ...WORDS_WITH_E].sort(),
    commonness: [...toy('commonness'), ...WORDS_WITH_E.map((word) => `${word}\t5`)],
    definitions: toy('definitions').sort(),
    spellings: toy('answers').map((word) => `${word}\t${word.replaceAll('a', 'á')}`),
    'boards-swaps': english('boards-swaps'),
  }
  for (const name of [
    'likely',
    'never-suggested',
    'guess-schedule',
    'reverse-schedule',
    'reverse-other-levels',
  ])
    files[name] = toy(name)
  mkdirSync(join(data, 'xx/5'), { recursive: true })
  for (const [name, lines] of Object.entries(files))
    writeFileSync(join(data, `xx/5/${name}.txt`), lines.join('\n'))
  return project
}
