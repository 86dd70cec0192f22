// `npm run words`: rebuilds src/words/data from the pinned sources and the lists in ./lists.
import { existsSync, writeFileSync } from 'node:fs'
import type { Word } from '../../src/core/word.ts'
import { dataPath, type ListName, ownListPath, readDefinitions, readList, readOwnList } from './read.ts'
import { drawSchedule } from './schedule.ts'
import { readPopularity, readScowl } from './sources.ts'
import { type Evidence, isLikely, rankByCommonness } from './tiers.ts'
import { readCommonestSenses } from './wordnet.ts'

function readIfBuilt(name: ListName): Word[] {
  return existsSync(dataPath(name)) ? readList(name) : []
}

function refuseAny(words: Iterable<Word>, isAtFault: (word: Word) => boolean, fault: string): void {
  const atFault = [...words].filter(isAtFault)
  if (atFault.length > 0) throw new Error(`${fault}: ${atFault.join(', ')}.`)
}

function buildLists(): [ListName, string[]][] {
  const scowl = readScowl()
  const newer = readOwnList('accepted-add')
  const neverSuggested = new Set(readList('never-suggested'))
  const answersRead = { add: readOwnList('answers-add'), drop: readOwnList('answers-drop') }
  const everydayRead = { add: readOwnList('everyday-add'), drop: readOwnList('everyday-drop') }
  const likelyRead = { add: readOwnList('likely-add'), drop: readOwnList('likely-drop') }

  // Saved rounds and shared links hold accepted words, so a word that was once accepted stays.
  const accepted = new Set(
    [...readIfBuilt('accepted'), ...scowl.sizes.keys(), ...newer, ...readOwnList('openers')].sort(),
  )
  refuseAny(
    [...answersRead.add, ...everydayRead.add, ...likelyRead.add, ...neverSuggested],
    (word) => !accepted.has(word),
    'Add these to lists/accepted-add.txt first',
  )

  const evidence: Evidence = {
    scowl,
    popularity: readPopularity(),
    newer,
    neverSuggested,
    answers: answersRead,
    everyday: everydayRead,
    likely: likelyRead,
  }
  const commonness = rankByCommonness([...accepted], evidence)
  const likely = commonness.flatMap(([word, tier]) => (isLikely(word, tier, evidence) ? [word] : [])).sort()
  const answers = commonness.flatMap(([word, tier]) => (tier === 1 ? [word] : [])).sort()

  // A date's puzzle never changes, so the schedule is drawn only once.
  const frozen = readIfBuilt('guess-schedule')
  const teaching = readList('teaching')
  const schedule =
    frozen.length > 0 ? frozen : drawSchedule(answers.filter((word) => !teaching.includes(word)))
  refuseAny(
    [...schedule, ...teaching],
    (word) => !answers.includes(word),
    'Scheduled and teaching words must stay answers',
  )

  const senses = new Map([...readCommonestSenses(), ...readDefinitions(ownListPath('meanings'))])
  const definitions = answers.map((word) => {
    const sense = senses.get(word)
    if (!sense) throw new Error(`WordNet lacks "${word}": define it in lists/meanings.txt.`)
    return [word, sense.partOfSpeech, sense.meaning].join('\t')
  })

  return [
    ['accepted', [...accepted]],
    ['answers', answers],
    ['likely', likely],
    ['commonness', commonness.map((entry) => entry.join('\t'))],
    ['guess-schedule', schedule],
    ['definitions', definitions],
  ]
}

try {
  for (const [name, lines] of buildLists()) {
    writeFileSync(dataPath(name), `${lines.join('\n')}\n`)
    console.log(`${name}: ${lines.length} words`)
  }
} catch (error) {
  console.error(error instanceof Error ? error.message : error)
  process.exitCode = 1
}
