// `npm run words [-- LANGUAGE...]`: rebuilds src/words/data from each language's recipe and its lists.
import { mkdirSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'
import type { Word } from '../../src/core/word.ts'
import { PACKS, type PackId, packName } from '../../src/core/word-pack.ts'
import { dataPath, type ListName, languagesAskedFor, readList, readListIfThere, readOwnList } from './read.ts'
import type { Recipe, Sourced } from './recipe.ts'
import { drawSchedule } from './schedule.ts'

function refuseAny(words: Iterable<Word>, isAtFault: (word: Word) => boolean, fault: string): void {
  const atFault = [...words].filter(isAtFault)
  if (atFault.length > 0) throw new Error(`${fault}: ${atFault.join(', ')}.`)
}

function buildLists(pack: PackId, sourced: Sourced): [ListName, string[]][] {
  // Saved rounds and shared links hold accepted words, so a word that was once accepted stays.
  const accepted = [...new Set([...readListIfThere('accepted', pack), ...sourced.accepted])].sort()
  const tiers = new Map(accepted.map((word) => [word, sourced.tierOf(word)]))
  const inTiers = (...wanted: number[]): Word[] =>
    accepted.filter((word) => wanted.includes(tiers.get(word) ?? 0))
  const neverSuggested = readList('never-suggested', pack)
  const named = ['answers-add', 'meanings', 'everyday-add', 'likely-add'].flatMap((list) => [
    ...readOwnList(list, pack),
  ])
  refuseAny([...named, ...neverSuggested], (word) => !tiers.has(word), 'Add these to accepted-add.txt first')

  const answers = inTiers(1)
  refuseAny(
    answers,
    (word) => neverSuggested.includes(word),
    'A word that is never suggested cannot be an answer',
  )
  refuseAny(answers, (word) => !sourced.definitions.has(word), 'Give these answers a line in meanings.txt')
  const everyday = inTiers(1, 2).sort((a, b) => sourced.rarityOf(a) - sourced.rarityOf(b))

  // A date's puzzle never changes, so the schedule is drawn only once.
  const frozen = readListIfThere('guess-schedule', pack)
  const teaching = readListIfThere('teaching', pack)
  const free = answers.filter((word) => !teaching.includes(word))
  const schedule = frozen.length > 0 ? frozen : drawSchedule(free, sourced.cycle)
  refuseAny(
    [...schedule, ...teaching],
    (word) => tiers.get(word) !== 1,
    'Scheduled and teaching words must stay answers',
  )

  const definitionLine = (word: Word): string => {
    const sense = sourced.definitions.get(word)
    return [word, sense?.partOfSpeech, sense?.meaning].join('\t')
  }
  const marked = accepted.filter((word) => (sourced.spellings.get(word) ?? word) !== word)
  return [
    ['accepted', accepted],
    ['answers', answers],
    ['likely', accepted.filter((word) => tiers.get(word) === 1 || sourced.isLikely(word))],
    [
      'commonness',
      [everyday, inTiers(3), inTiers(4), inTiers(5)].flat().map((word) => `${word}\t${tiers.get(word)}`),
    ],
    ['guess-schedule', schedule],
    ['definitions', answers.map(definitionLine)],
    ['spellings', marked.map((word) => `${word}\t${sourced.spellings.get(word)}`)],
  ]
}

try {
  const languages = languagesAskedFor()
  for (const pack of PACKS.filter(({ language }) => languages.includes(language))) {
    const { recipe }: { recipe: Recipe } = await import(`./${pack.language}/recipe.ts`)
    const lists = buildLists(pack, recipe(pack)).filter(([, lines]) => lines.length > 0)
    mkdirSync(dirname(dataPath('accepted', pack)), { recursive: true })
    for (const [name, lines] of lists) writeFileSync(dataPath(name, pack), `${lines.join('\n')}\n`)
    console.log(`${packName(pack)}: ${lists.map(([name, lines]) => `${name} ${lines.length}`).join(', ')}`)
  }
} catch (error) {
  console.error(error instanceof Error ? error.message : error)
  process.exitCode = 1
}
