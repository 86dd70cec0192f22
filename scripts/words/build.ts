// `npm run words`: rebuilds src/words/data from the pinned sources and the lists in ./lists.
import { existsSync, writeFileSync } from 'node:fs'
import { LENGTHS, type Length, WORD_LENGTH, type Word } from '../../src/core/word.ts'
import type { Definition } from '../../src/core/word-pack.ts'
import { dataPath, type ListName, ownListPath, readDefinitions, readList, readOwnList } from './read.ts'
import { drawSchedule } from './schedule.ts'
import { readPopularity, readScowl } from './sources.ts'
import { type Evidence, isLikely, type Reading, rankByCommonness } from './tiers.ts'
import { readCommonestSenses } from './wordnet.ts'

/** At four, six and seven letters. A few answers are left over, so that near-twins can be kept apart to the end. */
const OTHER_CYCLE_LENGTH = 1141

function refuseAny(words: Iterable<Word>, isAtFault: (word: Word) => boolean, fault: string): void {
  const atFault = [...words].filter(isAtFault)
  if (atFault.length > 0) throw new Error(`${fault}: ${atFault.join(', ')}.`)
}

function buildLists(length: Length): [ListName, string[]][] {
  const built = (name: ListName): Word[] => (existsSync(dataPath(name, length)) ? readList(name, length) : [])
  // A length has only the corrections that it needs.
  const own = (name: string): Set<Word> =>
    existsSync(ownListPath(name, length)) ? readOwnList(name, length) : new Set()
  const reading = (name: string): Reading => ({ add: own(`${name}-add`), drop: own(`${name}-drop`) })

  const isFive = length === WORD_LENGTH
  const scowl = readScowl(length)
  const written = readDefinitions(ownListPath('meanings', length), length)
  const evidence: Evidence = {
    scowl,
    popularity: readPopularity(length),
    newer: own('accepted-add'),
    neverSuggested: new Set(readList('never-suggested', length)),
    answers: isFive ? reading('answers') : { chosen: new Set(written.keys()) },
    everyday: reading('everyday'),
    likely: reading('likely'),
  }
  const { newer, neverSuggested, everyday } = evidence

  // Saved rounds and shared links hold accepted words, so a word that was once accepted stays.
  const accepted = new Set([...built('accepted'), ...scowl.sizes.keys(), ...newer, ...own('openers')].sort())
  refuseAny(
    [...own('answers-add'), ...written.keys(), ...everyday.add, ...evidence.likely.add, ...neverSuggested],
    (word) => !accepted.has(word),
    'Add these to accepted-add.txt first',
  )

  const commonness = rankByCommonness([...accepted], evidence)
  const likely = commonness.flatMap(([word, tier]) => (isLikely(word, tier, evidence) ? [word] : [])).sort()
  const answers = commonness.flatMap(([word, tier]) => (tier === 1 ? [word] : [])).sort()
  refuseAny(answers, (word) => neverSuggested.has(word), 'A word that is never suggested cannot be an answer')

  // A date's puzzle never changes, so the schedule is drawn only once.
  const frozen = built('guess-schedule')
  const teaching = built('teaching')
  const schedule =
    frozen.length > 0
      ? frozen
      : drawSchedule(
          answers.filter((word) => !teaching.includes(word)),
          isFive ? undefined : OTHER_CYCLE_LENGTH,
        )
  refuseAny(
    [...schedule, ...teaching],
    (word) => !answers.includes(word),
    'Scheduled and teaching words must stay answers',
  )

  const senses: ReadonlyMap<Word, Definition> = isFive
    ? new Map([...readCommonestSenses(), ...written])
    : written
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
  for (const length of LENGTHS) {
    const lists = buildLists(length)
    for (const [name, lines] of lists) writeFileSync(dataPath(name, length), `${lines.join('\n')}\n`)
    console.log(`${length} letters: ${lists.map(([name, lines]) => `${name} ${lines.length}`).join(', ')}`)
  }
} catch (error) {
  console.error(error instanceof Error ? error.message : error)
  process.exitCode = 1
}
