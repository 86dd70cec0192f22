import { expect, test } from 'vitest'
import { csvOf } from '../../../../src/core/chat/sheet/write.ts'
import { packGrid } from '../../../../src/core/league/entry.ts'
import { score } from '../../../../src/core/score.ts'
import { passedOverIn, read, resultLines } from '../results.fixture.ts'

const BASE = ['Ines wordle 2010 3', 'Tomas wordle 2010 2', 'Ines wordle 2011 4']
const wide = (first, second, key = 'date') => `${key}\tInes\tTomas\n${first}\t3\t2\n${second}\t4\t`

test.each([
  ['semicolons', 'sep=;\npuzzle;Ines;Tomas\n2.010;3,0;2\n2.011;4;'],
  ['quoted cells', '"Wordle #","Ines","Tomas"\n"2,010","3/6","2/6"\n"2,011","4/6","-"'],
  [
    'a title and empty rows',
    'Family Wordle, 2026,\n,,\npuzzle,Ines,Tomas\n2009,,\n\n2010,3,2\n,,\n2011,4,\n',
  ],
  ['an empty first column', ',,Ines,Tomas\n,2010,3,2\n,2011,4,'],
  [
    'sums beside and below',
    'No.,Day,Ines,Tomas,Average,Word\n2010,Sun,3,2,2.5,CRANE\n2011,Mon,4,,4,MOIST\nAverage,,3.5,2,,',
  ],
  ['both number and date', 'Date,Puzzle,Ines,Tomas\n1/2/2026,2010,3,2\n1/3/2026,2011,4,'],
  ['columns in another order', 'Score,Player,Date\n3,Ines,2026-12-20\n2,Tomas,2026-12-20\n4,Ines,2026-12-21'],
  ['no headings', 'Ines,2010,3\nTomas,2010,2\nInes,2011,4'],
  ['headings in Spanish', 'Fecha;Nombre;Intentos\n20/12/26;Ines;3\n20/12/26;Tomas;2\n21/12/26;Ines;4'],
  ['headings that are not known', 'Dag,Speler,Beurten\n2010,Ines,3\n2010,Tomas,2\n2011,Ines,4'],
  ['a table drawn with bars', '| puzzle | Ines | Tomas |\n|---|---|---|\n| 2010 | 3 | 2 |\n| 2011 | 4 | |'],
  ['a column that counts the rows', '#,Date,Ines,Tomas\n1,2026-12-20,3,2\n2,2026-12-21,4,'],
  ['an unheaded count of rows', ',Date,Ines,Tomas\n200,2026-12-20,3,2\n201,2026-12-21,4,'],
  ['an id before the puzzle', 'id,puzzle,name,score\n1,2010,Ines,3\n2,2010,Tomas,2\n3,2011,Ines,4'],
  ['numbers that settle the dates', '#,Date,Ines,Tomas\n2010,20/12/26,3,2\n2011,,4,'],
  [
    'sums under longer headings',
    'Puzzle,Ines,Tomas,Family avg,Starting word\n2010,3,2,3,CRANE\n2011,4,,4,MOIST',
  ],
  ['American dates', wide('12/20/2026', '12/21/2026')],
  ['German dates', wide('20.12.2026', '21.12.2026', 'Datum')],
  ['dates with a time', wide('2026-12-20 00:00:00', '2026-12-21T08:00:00')],
  ['dates in words', wide('Sunday, December 20, 2026', '21 de diciembre de 2026', '')],
  ["Excel's short dates", wide('20-Dec-26', '21-Dec-26')],
  ['dates that lost their format', wide('46376', '46377')],
])('a sheet reads the same with %s', (_, text) => {
  expect(resultLines(text)).toEqual(BASE)
  expect(read(text)).toMatchObject({ isSheet: true, passedOver: [], questions: [{ kind: 'game' }] })
})

test('a loss is X or 7, and any other figure is named with its row', () => {
  const text = 'puzzle,Ines,Tomas\n2010,X,7\n2011,9,03-Jun\n2012,3,4'
  expect(resultLines(text).slice(0, 2)).toEqual(['Ines wordle 2010 X', 'Tomas wordle 2010 X'])
  expect(passedOverIn(text)).toEqual(['unread-cell 3 9', 'unread-cell 3 03-Jun'])
})

test('a first row whose puzzle cannot be read is named, and is not taken for the headings', () => {
  const text = 'puzzle,name,score\n#REF!,Ines,3\n2010,Tomas,2\n2011,Ines,4'
  expect([resultLines(text), passedOverIn(text)]).toEqual([BASE.slice(1), ['unread-cell 2 #REF!']])
})

test('a sheet is of the game that the player names', () => {
  expect(resultLines('date,Ines,Tomas\n2026-12-20,0,4', { game: 'connections' })).toEqual([
    'Ines connections 1288 0',
    'Tomas connections 1288 4 X',
  ])
})

test('dates that can be read two ways are asked about, and those with no year are refused', () => {
  const text = wide('3/2/2026', '4/2/2026')
  expect(read(text)).toMatchObject({
    results: [],
    questions: [{ kind: 'game' }, { kind: 'date-order', example: '3/2/2026' }],
  })
  expect(resultLines(text, { dateOrder: 'day-first' })[0]).toBe('Ines wordle 1690 3')
  expect(read(wide('20 Dec', '21 Dec'))).toEqual({ kind: 'no-year', cell: '20 Dec' })
})

test('Max and Min are players, unless they only repeat the highest and the lowest', () => {
  const namesIn = (rows) => read(`puzzle,Ines,Tomas,Max,Min\n${rows}`).senders
  expect(namesIn('2010,3,2,4,5\n2011,4,5,3,3\n2012,3,3,3,3')).toEqual(['Ines', 'Tomas', 'Max', 'Min'])
  expect(namesIn('2010,3,2,3,2\n2011,4,5,5,4\n2012,3,,3,3')).toEqual(['Ines', 'Tomas'])
})

test.each(['20/12/2026, 08:00 - Ada: ', '[20.12.26, 08:00:01] Ada: '])(
  'talk with figures between commas after %j is no sheet',
  (start) => {
    const text = `${start}chairs: 2, 3, or 4?\n${`${start}as you like\n`.repeat(400)}${start}Wordle 2,010 3/6`
    expect(resultLines(text)).toEqual(['Ada wordle 2010 3'])
  },
)

test('scores with no names are refused', () => {
  expect(read('2010,3,2\n2011,4,5')).toEqual({ kind: 'sheet-without-names' })
})

test('an export reads back the same, and no name in it is a formula', () => {
  const names = [
    '=SUM(A1)',
    '+44 7700 900123',
    "'=quoted",
    '@home',
    '-',
    'Smith, "Jo"; Jr',
    'Inês 🐝',
    'X',
    '2010',
  ]
  const entries = [
    [
      'wordle',
      { guesses: 2, rule: 'hard', grid: packGrid([score('crane', 'apple'), score('apple', 'apple')]) },
    ],
    ['wordle', { guesses: 7, rule: 'free', grid: '' }],
    ['boards-4', { guesses: 9, rule: 'free', grid: '' }],
    ['quordle', { points: 27, lost: true, rule: 'free', grid: '' }],
    ['connections', { points: 0, lost: false, rule: 'free', grid: '' }],
    ['reverse-strict', { hints: 2, seconds: 3723, gaveUp: true, rule: 'strict', grid: '' }],
  ]
  const results = names.flatMap((sender) =>
    entries.map(([game, entry], number) => ({ sender, game, entry: { number: number + 1, ...entry } })),
  )
  const csv = csvOf(results)
  expect(read(csv)).toMatchObject({ results, passedOver: [], questions: [] })
  expect(csv).not.toMatch(/,"?[=+@-]/)
})

test.each(['puzzle', 'Dag'])(
  'puzzle numbers that a spreadsheet has rounded, under "%s", are named as the cause',
  (key) => {
    const { results, passedOver } = read(wide('2.01E+03', '2,01E+03', key))
    expect(results).toEqual([])
    expect(passedOver[0].reason).toEqual({ kind: 'unread-cell', row: 2, cell: '2.01E+03' })
  },
)
