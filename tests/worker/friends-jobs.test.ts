import { expect, onTestFinished, test, vi } from 'vitest'
import { runToEnd } from '../../src/solver/search.ts'
import { friendsJobs } from '../../src/worker/friends-jobs.ts'

test('a summary that is dated in UTC is read on a device that does not know its time zone', () => {
  const zone = vi
    .spyOn(Intl.DateTimeFormat.prototype, 'resolvedOptions')
    .mockReturnValue({ timeZone: 'Etc/Unknown' })
  onTestFinished(() => zone.mockRestore())
  const content = "Here are yesterday's results:\n👑 3/6: @Ada"
  const message = { timestamp: '2026-12-21T00:30:00Z', content, author: { name: 'Wordle' } }
  const source = JSON.stringify({ messages: [message] })
  const job = friendsJobs.readChat(null, { source, answers: { today: Date.UTC(2026, 11, 25) / 86_400_000 } })
  expect(runToEnd(job).sheets).toMatchObject([{ sender: 'Ada', game: 'wordle', entries: [{ number: 2010 }] }])
})
