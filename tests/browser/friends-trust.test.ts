import { expect, test } from 'vitest'
import { go, returnToPage, setClock, useApp } from './harness/app.ts'
import { layoutFaults } from './harness/checks.ts'
import { add, editPlayer, expectTable, field, result, said } from './harness/friends.ts'
import { downloaded, press, see, stored } from './harness/history.ts'
import { lookFaults } from './harness/looks.ts'
import { alertText } from './harness/play.ts'
import { untilIdle } from './harness/waiting.ts'

const app = useApp()

const SMALL = { viewport: { width: 320, height: 568 } }
const TWO = result('Wordle 2,015', ['crane'])
const SIX = result('Wordle 2,015', ['crane', 'moist', 'alley', 'puppy', 'ample'])

const radio = (page, name) => page.getByRole('radio', { name, exact: true })
const expectTitle = (page, title) => expect.poll(() => page.textContent('h1')).toBe(title)

async function preview(page, text) {
  await press(page, 'Add a chat')
  await field(page, 'Chat').fill(text)
  await see(page, /^Found|need an answer/)
}

test('a wrong tap destroys nothing: the clash is shown, settled or given away, and the add is undone after a restart', async () => {
  const page = await app.open('#/friends', SMALL)
  await add(page, said('Mum', TWO) + said('Ben', 'Wordle 2,015 4/6'))
  await see(page, 'Added 2 results.')
  expect(JSON.stringify(await stored(page))).toContain('Mum')
  await expect.poll(() => page.evaluate(() => document.activeElement.tagName)).toBe('H1')

  await preview(page, SIX)
  await radio(page, 'Mum').check()
  await press(page, 'Add results')
  await see(page, 'Mum has 2 results for Wordle 2,015.')
  await see(page, 'Added 1 result.')
  await expectTable(page, ['Ben 1 4.00', 'Mum 1 6.00'])
  expect(await lookFaults(page)).toEqual([])
  await press(page, 'Count 2/6')
  await expectTable(page, ['Mum 1 2.00', 'Ben 1 4.00'])
  await press(page, 'Undo')
  await untilIdle(page)
  await press(page, 'Give away 6/6')
  await field(page, 'Or a new name').fill('Grandpa')
  expect(await lookFaults(page)).toEqual([])
  await page.keyboard.press('Enter')
  await expectTable(page, ['Mum 1 2.00', 'Ben 1 4.00', 'Grandpa 1 6.00'])

  await page.reload()
  await press(page, 'Undo')
  await expectTable(page, ['Mum 1 2.00', 'Ben 1 4.00'])
  await press(page, 'Undo')
  await field(page, 'Chat').waitFor()
  await press(page, 'Put back Friends')
  await expectTable(page, ['Mum 1 2.00', 'Ben 1 4.00'])
})

test('who is who is asked once, a removed player and an unknown game are named, and strangers start a group that can be joined', async () => {
  const page = await app.open('#/friends')
  const lingle = said('Ada', 'Lingle 1,500 1/6\n🟩🟩🟩🟩🟩')
  await add(page, said('Ada', TWO) + said('+44 7700 900123', SIX) + said('Spam', 'Wordle 2,015 1/6') + lingle)
  await radio(page, 'Ada').check()
  await field(page, 'Name for +44 7700 900123').fill('Cy')
  await press(page, 'Done')
  await editPlayer(page, 'Spam')
  await press(page, 'Remove player')
  await expectTable(page, ['Ada 1 2.00', 'Cy 1 6.00'])
  expect(await page.getByText('Which one is you?').count()).toBe(0)

  await preview(page, said('Spam', 'Wordle 2,014 1/6') + lingle)
  await see(page, 'Spam was removed from this group, so their result is not shown.')
  expect(await page.getByText('Lingle, which').count()).toBe(0)
  await field(page, 'Chat').fill(said('Ines', 'Wordle 2,014 3/6') + said('Tomas', 'Wordle 2,014 5/6'))
  await see(page, 'Nobody in this chat is in Friends')
  await field(page, 'Group name').fill('Work')
  await press(page, 'Add results')
  await expectTitle(page, 'Work')
  await expectTable(page, ['Ines 1 3.00', 'Tomas 1 5.00'])

  await press(page, 'Edit group')
  await field(page, 'Join another group to this one').selectOption({ label: 'Friends' })
  expect(await lookFaults(page)).toEqual([])
  await press(page, 'Join')
  await expectTable(page, ['Ada 1 2.00', 'Ines 1 3.00', 'Tomas 1 5.00', 'Cy 1 6.00'])
  await page.getByRole('button', { name: 'Put back Friends' }).waitFor()
  await press(page, 'Undo')
  await expectTable(page, ['Ines 1 3.00', 'Tomas 1 5.00'])
  await field(page, 'Group').selectOption({ label: 'Friends' })
  await expectTable(page, ['Ada 1 2.00', 'Cy 1 6.00'])
})

test('a score sheet is asked about, gets its own table, and an export reads back the same', async () => {
  const page = await app.open('#/friends', SMALL)
  await field(page, 'Chat file').setInputFiles({
    name: 'Scores.xlsx',
    mimeType: '',
    buffer: Buffer.from('PK'),
  })
  await expect.poll(() => alertText(page)).toContain('CSV UTF-8')
  await field(page, 'Chat').fill('Date\tInes\t=SUM(A1)\n03/04/2026\t3\tX\n04/04/2026\t4\t')
  await field(page, 'Which game is this sheet of?').selectOption({ label: 'Nerdle' })
  await radio(page, '3 April 2026').check()
  await see(page, 'Found 3 results from 2 players.')
  expect(await lookFaults(page)).toEqual([])
  await press(page, 'Add results')
  const nerdle = ['Ines 2 3.50', '=SUM(A1) 1 7.00']
  await expectTable(page, nerdle)

  const others = [
    said('Ines', 'Wordle 2,015 3/6'),
    said('Ines', 'La palabra del día #1814 4/6'),
    said('Ines', 'Daily Quordle 1796\n4️⃣5️⃣\n8️⃣🟥'),
    said('Ines', 'Strands #1027\n“Gifts”\n💡🔵🔵🟡\n🔵🔵'),
  ]
  await preview(page, others.join(''))
  await press(page, 'Add results')
  await untilIdle(page)
  await press(page, 'Edit group')
  await page.getByRole('link', { name: 'Out of six' }).click()
  await expectTable(page, ['Ines 1 3.50'])
  expect(new URL(page.url()).hash).toBe('#/friends/out-of-six')
  await go(page, '#/friends/quordle')
  await expectTable(page, ['Ines 1 27.00'])
  await see(page, 'Quordle · average guesses')
  expect(await layoutFaults(page)).toEqual([])

  await press(page, 'Edit group')
  const csv = await downloaded(page, 'Export as CSV')
  expect(csv.buffer.toString()).not.toMatch(/(?:^|,)"?=SUM/m)
  await page.keyboard.press('Escape')
  await press(page, 'Add a chat')
  await field(page, 'Chat file').setInputFiles(csv)
  await press(page, 'Add results')
  await see(page, 'Nothing was new. 7 were here already.')
  const other = await app.open('#/friends')
  await field(other, 'Chat file').setInputFiles(csv)
  await press(other, 'Add results')
  await expectTable(other, nerdle)
})

// Wordle 2,010 is of Sunday 20 December 2026.
test.for([
  ['America/Los_Angeles', '-08:00'],
  ['Australia/Sydney', '+11:00'],
  ['UTC', 'Z'],
])('in %s, Sunday is today until midnight, and the week turns on Monday', async ([timezoneId, offset]) => {
  const page = await app.open('#/friends', { timezoneId, now: Date.parse(`2026-12-20T18:00:00${offset}`) })
  const dayCard = (name) => page.getByRole('region', { name, exact: true })
  await add(page, ['Ada: Wordle 2,010 3/6', 'Ben: Wordle 2,010 4/6', 'Ben: Wordle 2,012 2/6'].join('\n'))
  await radio(page, 'All time').check()
  await expectTable(page, ['Ada 1 3.00', 'Ben 1 4.00'])
  await see(page, '1 result is dated more than a day ahead')
  await radio(page, 'Week').check()
  await expectTable(page, ['Ada 1 3.00', 'Ben 1 4.00'])
  await dayCard('Today').getByText('Wordle 2,010').waitFor()

  await setClock(page.context(), Date.parse(`2026-12-21T07:00:00${offset}`))
  await returnToPage(page)
  await expectTable(page, ['Ben 1 2.00'])
  await preview(page, 'Ada: Wordle 2,011 5/6')
  await press(page, 'Add results')
  await expectTable(page, ['Ben 1 2.00', 'Ada 1 5.00'])
  await dayCard('Today').getByText('Wordle 2,011').waitFor()

  // Results of last week are not added out of sight.
  await preview(page, 'Ada: Wordle 2,009 1/6')
  await press(page, 'Add results')
  await expectTable(page, ['Ada 2 2.00', 'Ben 1 4.00'])
})
