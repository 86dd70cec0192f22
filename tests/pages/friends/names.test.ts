import { expect, test } from 'vitest'
import { shownPlayers } from '../../../src/pages/friends/names.ts'
import { groupOf } from '../../core/league/league.fixture.ts'

test.each([
  ['Ada \ud83d', 'Ada '],
  ['\u3164', 'No name'],
  ['\u2800\u200d', 'No name'],
  ['🐝', '🐝'],
])('the stored name %j is shown as %j', (stored, shown) => {
  expect(shownPlayers(groupOf({ [stored]: [3] }))[0].name).toBe(shown)
})
