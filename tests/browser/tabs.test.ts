import { expect, test } from 'vitest'
import { TODAY, useApp } from './harness/app.ts'
import { anotherTab, answerOn, expectFigures, stored, storedWords } from './harness/history.ts'
import { boardStatus, boardWords, typeWords } from './harness/play.ts'

const app = useApp()
const KEY = `guess/daily/${TODAY}`

test('two tabs play one Daily in turn, follow each other live, and count it once', async () => {
  const first = await app.open('#/')
  const second = await anotherTab(app, first)
  const stats = await anotherTab(app, first, '#/stats')
  await expectFigures(stats, [0, 0, 0, 0])

  const words = ['crane', 'moist', 'build', answerOn(TODAY)]
  for (const [turn, word] of words.entries()) {
    const [playing, watching] = turn % 2 === 0 ? [first, second] : [second, first]
    await typeWords(playing, word)
    await expect.poll(() => boardWords(watching)).toEqual(words.slice(0, turn + 1))
  }
  expect([await boardStatus(first), await boardStatus(second)]).toEqual(['won', 'won'])
  await expectFigures(stats, [1, 1, 1, 1])
  expect(Object.keys(await stored(stats))).toEqual([KEY])
})

test('a tab that hears nothing from the others cannot take back their win', async () => {
  const deaf = await app.open('#/', {
    before: (context) =>
      context.addInitScript(() => Object.assign(BroadcastChannel.prototype, { postMessage() {} })),
  })
  await deaf.waitForSelector('[data-board]')
  const winner = await anotherTab(app, deaf)
  await typeWords(winner, 'crane', answerOn(TODAY))
  await expect.poll(() => storedWords(winner, KEY)).toHaveLength(2)
  await typeWords(deaf, 'moist')
  await expect.poll(() => boardStatus(deaf)).toBe('won')
  expect(await storedWords(deaf, KEY)).toEqual(['crane', answerOn(TODAY)])
})
