import { spawnSync } from 'node:child_process'
import { expect, inject, onTestFinished, test } from 'vitest'
import { hostBuild } from '../../scripts/drive/host.ts'
import { startOrca } from '../../scripts/drive/orca.ts'
import { findOrca } from '../../scripts/setup/find-program.ts'
import { guessCode } from '../../src/core/guess-code.ts'
import { BROWSERS, tabTo, typeWord, untilGreeted } from './harness/by-ear.ts'

// A Custom puzzle, since these browsers run on the real clock.
const APPLE = `#/guess/custom/${guessCode({ answer: 'apple', message: '' })}`

function reasonToSkip(browser) {
  if (!findOrca()) return 'Orca, or a part of its desktop, was not found'
  if (!browser.path) return `${browser.name} was not found`
  const isInUse = spawnSync('pgrep', ['-u', String(process.getuid()), '-x', '-r', 'DRS', 'orca']).status === 0
  return isInUse && 'Orca is already running, and it allows one for each user'
}

test.for(BROWSERS)(
  'Guess is played by ear with Orca in $name',
  { timeout: 400_000 },
  async (browser, { skip }) => {
    const reason = reasonToSkip(browser)
    if (reason) {
      console.warn(`SKIPPED: no round was played by ear in ${browser.name}. ${reason}. See docs/browsers.md.`)
      skip()
    }
    const host = await hostBuild(inject('build'))
    onTestFinished(host.stop)
    const orca = await startOrca()
    onTestFinished(orca.close)
    onTestFinished(await browser.open(host.url + APPLE, orca.environment))
    await untilGreeted(orca, browser)

    const onTheWay = await tabTo(orca, 'Type a word')
    expect.soft(onTheWay.join(' ')).not.toMatch(/Empty|Row 1/)

    await typeWord(orca, 'qqqqq')
    await orca.hear('QQQQQ is not in the word list')
    await orca.press('Return')
    await orca.hear('QQQQQ is not in the word list')
    await typeWord(orca, 'qqqqq')
    await orca.hear('QQQQQ is not in the word list')

    await typeWord(orca, 'alley')
    await orca.hear(
      'Row 1, ALLEY. A, right place. L, different place. L, no unused copy. E, different place. Y, no unused copy. 5 guesses left.',
    )
    await typeWord(orca, 'apple')
    await orca.hear('Solved in 2.')
    // Where the focus drops, Orca names the page.
    expect((await orca.hear('Solved in two')).join(' ')).not.toMatch(/document web|Fivefold/)
    await tabTo(orca, 'Share')

    const speech = orca.said.join('\n')
    expect(speech).toContain('Each guess is read back with its clues')
    expect(speech.match(/QQQQQ is not|Row 1, ALLEY/g)).toHaveLength(4)
    expect(speech).not.toMatch(/×|deleted\b(?<!Selection deleted)/)
  },
)
