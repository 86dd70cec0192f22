import 'fake-indexeddb/auto'
import { IDBFactory } from 'fake-indexeddb'
import { expect, test, vi } from 'vitest'
import { createLexicon } from '../../src/core/lexicon.ts'
import { guessSource } from '../../src/games/guess/guess-source.ts'
import { startGuessing } from '../../src/games/guess/guessing.ts'
import { openHistory } from '../../src/history/history.ts'
import { statsOf } from '../../src/history/stats.ts'
import { openSession } from '../../src/play/session.ts'
import { noon, TODAY } from '../history/rounds.fixture.ts'

const WORDS = ['bell', 'loll', 'mole', 'tide']

const TOY_PACK = {
  language: 'en',
  length: 4,
  isAccepted: (word) => WORDS.includes(word),
  dailyAnswer: () => 'bell',
  lexicon: async () => createLexicon({ byCommonness: WORDS, tierOf: () => 1, neverSuggested: [] }),
  definitionOf: async () => undefined,
}

const now = () => noon(TODAY)

function openTab(database) {
  const history = openHistory({
    indexedDB: () => database,
    journal: () => undefined,
    otherTabs: undefined,
    now,
  })
  const open = async (wanted) => {
    const { opened } = openSession(guessSource, 'guess-4', wanted, {
      history,
      loadPack: async () => TOY_PACK,
      now,
    })
    await vi.waitUntil(() => opened.value)
    const guessing = startGuessing(opened.value)
    const play = (...words) => words.flatMap((word) => [...word, 'enter']).forEach(guessing.press)
    return { ...guessing, play }
  }
  return { history, open }
}

test('a toy pack of four letters is played, saved, merged between tabs and counted', async () => {
  vi.spyOn(Date, 'now').mockImplementation(now)
  const database = new IDBFactory()
  const [first, second] = [openTab(database), openTab(database)]
  const [slow, quick] = [await first.open({ kind: 'today' }), await second.open({ kind: 'today' })]

  slow.play('abcd')
  expect(slow.topic.value.refusal).toEqual({ kind: 'not-accepted', word: 'abcd' })
  for (const _ of 'abcd') slow.press('backspace')
  quick.play('mole', 'bell')
  slow.play('loll', 'tide', 'bell')
  expect(slow.rows.value[0].clues).toEqual(['absent', 'absent', 'correct', 'correct'])

  // The better win stands, in the tab that played the worse one too.
  await expect.poll(() => slow.rows.value.map((row) => row.word)).toEqual(['mole', 'bell'])
  const { history } = openTab(database)
  const { rounds } = await history.list('guess-4', 'daily')
  expect(statsOf('guess-4', 'daily', rounds, now())).toMatchObject({
    played: 1,
    won: 1,
    streak: 1,
    distribution: [0, 1, 0, 0, 0, 0],
  })
  expect((await history.list('guess', 'daily')).rounds).toEqual([])
})

test("Practice goes through a pack's answers without a repeat, and keeps clear of the open Daily's", async () => {
  const tab = openTab(new IDBFactory())
  const answers = []
  for (let turn = 0; turn < 3; turn++) {
    const practice = await tab.open({ kind: 'practice' })
    answers.push(practice.round.value.puzzle.answer)
    practice.play(answers.at(-1))
  }
  expect(answers.sort()).toEqual(['loll', 'mole', 'tide'])
})
