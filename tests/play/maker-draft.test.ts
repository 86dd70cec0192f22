import { expect, test } from 'vitest'
import { keep, kept } from '../../src/platform/kept.ts'
import { bringBack, startReply } from '../../src/play/maker-draft.ts'

test('a second "Make one back" keeps the first draft, and each comes back whole in its turn', () => {
  const draft = () => [kept('guess-maker/word'), kept('guess-maker/clue')]
  keep('guess-maker/word', 'tulip')
  keep('guess-maker/clue', 'A flower')
  startReply('guess', 'first')
  keep('guess-maker/word', 'otter')
  startReply('guess', 'second')
  expect(draft()).toEqual(['', ''])
  for (const expected of [
    ['otter', ''],
    ['tulip', 'A flower'],
    ['otter', ''],
  ]) {
    bringBack('guess')
    expect(draft()).toEqual(expected)
  }
})
