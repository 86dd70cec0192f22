import { readFileSync } from 'node:fs'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { readChat } from '../../../src/core/chat/read.ts'
import { readPastedGrids } from '../../../src/core/pasted-grids.ts'
import { runToEnd } from '../../../src/solver/search.ts'
import { FORMS, GRID, linesOf, reasonsIn, resultsIn, THREE, TWO } from './chats.fixture.ts'

const sample = (name) => readFileSync(new URL(`../samples/chats/${name}.txt`, import.meta.url), 'utf8')
const said = (...messages) =>
  FORMS['WhatsApp, exported on iOS'](messages.map(([sender, text]) => ({ sender, text })))
const ADA = 'Ada wordle 1690 3/6'
const BEN = 'Ben wordle 1690 2/6'

test.each([
  ['side-by-side', [], ['several-boards 4'], 0],
  ['other-games', [ADA], ['other-game Waffle', 'other-game Worldle'], 1],
  ['score-without-grid', ['Ada wordle 1690 5/6 (no grid)', 'Cy wordle 1690 2/6'], ['no-number'], 2],
  ['remark-first', [ADA, 'Ben wordle 1690 3/6'], [], 2],
  ['hearts', [ADA, 'Ben wordle 1690 X/6 hard'], [], 2],
])('the chat %s gives its results, and says what it passes over', (name, results, reasons, grids) => {
  expect(linesOf(sample(name))).toEqual(results)
  expect(reasonsIn(sample(name))).toEqual(reasons)
  expect(readPastedGrids(sample(name)).grids ?? []).toHaveLength(grids)
})

test("a grid is named after its own sender, and never takes another message's heading", () => {
  expect(readPastedGrids(sample('score-without-grid')).grids[0]).toMatchObject({
    heading: 'Ben',
    number: undefined,
  })
  expect(readPastedGrids(sample('remark-first')).grids.map(({ heading }) => heading)).toEqual([
    'Ada: Wordle 1,690 3/6',
    'Ben: Wordle 1,690 3/6',
  ])
})

test('boards side by side are counted, with or without a heading', () => {
  for (const text of [sample('side-by-side'), sample('side-by-side').replace(/^.*/, '')])
    expect(readPastedGrids(text)).toEqual({ kind: 'several-boards', boards: 4 })
})

test("a like game's grid can still become a puzzle, and joins no table; an unlike game's is named", () => {
  for (const name of ['Lingle', 'Wordle (ES)']) {
    expect(readPastedGrids(`${name} #123 3/6\n${GRID}`).grids).toMatchObject([{ number: 123 }])
    expect(reasonsIn(`${name} #123 3/6\n${GRID}`)).toEqual([`other-game ${name}`])
  }
  expect(readPastedGrids(`Cloudle - Oslo, Norway: 3/6\n${GRID}`)).toEqual({
    kind: 'other-game',
    name: 'Cloudle',
  })
})

test.each(Object.entries(FORMS))('each result finds its sender in %s', (_, write) => {
  const chat = write([
    { sender: 'Ada 🐝', text: `that was hard\n\n${THREE}` },
    { sender: 'Cy', text: '💛💛💛💛💛' },
    { sender: '+44 7700 900123', text: `${TWO}\nnote: lucky` },
  ])
  for (const text of [chat, `\ufeff${chat.replaceAll('\n', '\r\n')}\r\n`])
    expect(linesOf(text)).toEqual(['+44 7700 900123 wordle 1690 2/6', 'Ada 🐝 wordle 1690 3/6'])
})

test.each([
  '<img src=x onerror=alert("1")></img>',
  'Smith, Jo',
  `Great-aunt Philomena ${'Featherstonehaugh'.repeat(3)} of Ely`,
])('%s is a name in every form', (sender) => {
  for (const write of Object.values(FORMS)) {
    const chat = write([
      { sender: 'Ben', text: TWO },
      { sender, text: `phew\n${THREE}` },
    ])
    expect(linesOf(chat).sort()).toEqual([BEN, `${sender} wordle 1690 3/6`].sort())
  }
})

test.each([
  ['a notice on Android', `2/3/26, 7:40 AM - Ada: ${THREE}\n2/3/26, 7:41 AM - Ada added Ben\n${GRID}`, [ADA]],
  ['a notice on iOS', `[03.02.26, 07:39:00] \u200eAda created this group\n${said(['Ada', THREE])}`, [ADA]],
  [
    'a phone number in marks of direction',
    said(['\u202a+1\u00a0555\u20110100\u202c', THREE]),
    ['+1 555-0100 wordle 1690 3/6'],
  ],
  ['a run of messages in Slack', `Ada  [7:40 AM]\nmorning\n[7:41 AM]\n${THREE}`, [ADA]],
  ['words before a colon', said(['Ada', `Phew: so close\nFinally: ${THREE}`]), [ADA]],
  ['a time in the talk', said(['Ada', `lunch — maybe at 12:30\n${THREE}`]), [ADA]],
  ['a typed "Me"', `Ada: ${THREE}\nMe: ${TWO}`, [ADA, 'Me wordle 1690 2/6']],
  ['a typed name on its own line', `Ada:\n${THREE}\n\nBen:\n${TWO}`, [ADA, BEN]],
  ['a chat that is quoted whole', said(['Ada', THREE], ['Ben', TWO]).replace(/^/gm, '> '), [ADA, BEN]],
  ['two apps in one paste', `${said(['Ada', THREE])}\nBen — Today at 7:40 AM\n${TWO}`, [ADA, BEN]],
  ['no sender at all', `here is mine: ${THREE}`, ['? wordle 1690 3/6']],
  ['a time and no name', `[3/2, 7:40 am] ${THREE}`, ['? wordle 1690 3/6']],
  ['a name that is markup', said(['<b>Ada</b>', THREE]), ['<b>Ada</b> wordle 1690 3/6']],
])('the sender is right after %s', (_, text, results) => {
  expect(linesOf(text)).toEqual(results)
})

test.each([
  'wordle 1690 3/6',
  'WORDLE 1.690 3/6',
  'Wordle 1 690 3/6',
  'Wordle 1\u202f690 3/6',
  'Wordle #1690 3/6',
  '#Wordle1690 3/6',
  'Wordle 1,690 🎉 3/6',
  'Wordle 1,690\n3/6',
  'Wordle 1,690\n\n3/6',
  'Wordle\n1,690 3/6',
  'Wordle 1,690',
  '*Wordle 1,690 3/6*',
  'Wordle 1,690 3/6\nthat was close',
  'Wordle 1,690 3/6\n💚💚💚💚💚',
  'Wordle 1,690 3/6\n💛💛💛💛💛',
  'Wordle 1,690 3/6\nxxxxx',
  'better than my Worldle 2/6\nWordle 1,690 3/6',
])('the heading %j is read', (heading) => {
  expect(linesOf(said(['Ada', `${heading}\n${GRID}`]))).toEqual([ADA])
})

test.each(['💚', ' 💚', '💚💚💚💚💚', ' ✔️', '\n💛💛💛💛💛', ' phew', '\n\n🟥🟥🟥\n🟥⬜🟥'])(
  'a grid is whole with %j after it',
  (ornament) => {
    expect(linesOf(said(['Ada', `${THREE}${ornament}`]))).toEqual([ADA])
    const loss = `Wordle 1,690 x/6\\*\n${'⬜🟩🟩⬜🟩\n'.repeat(5)}⬜🟩🟩🟩🟩`
    expect(linesOf(said(['Ada', `${loss}${ornament}`]))).toEqual(['Ada wordle 1690 X/6 hard'])
  },
)

test('a grid may be made of hearts', () => {
  expect(linesOf(said(['Ada', 'Wordle 1,690 3/6\n🖤🖤🖤🖤🖤\n💚💛🖤💚🖤\n💚💚💚💚💚']))).toEqual([ADA])
})

const quoted = THREE.replace(/^/gm, '> ')

test.each([
  ['quote marks', `${quoted}\nwow`],
  ['a quoted start of a message', `> [03.02.26, 07:40:11] Ada: ${quoted.slice(2)}`],
  ['a reaction', `Loved “${THREE}”`],
  ['a reaction to a remark', `Reacted 😂 to "that was hard\n\n${THREE}"`],
  ['an emoji reaction', `👍 to “${THREE}”`],
  ['inverted commas', `“${THREE}” how?`],
  ['a copied message', `[3/2, 7:40 am] Ada: ${THREE}`],
  ["the author's name", `Ada: ${THREE}`],
  ['an attribution', `Ada wrote:\n${THREE}`],
  ["Discord's line above a reply", `@Ada\n${THREE.replaceAll('\n', ' ')}`],
])("a result quoted with %s is not the sender's", (_, text) => {
  const chat = said(['Ben', text], ['Ada', THREE])
  expect(linesOf(chat)).toEqual([ADA])
  expect(resultsIn(chat).passedOver).toEqual([{ reason: { kind: 'quoted' }, count: 1, senders: ['Ben'] }])
})

test.each([quoted, `Ada wrote:\n${quoted}`, '> [03.02.26, 07:40:11] Ada: and you?', '> Wordle 1,690 5/6'])(
  "a reply's own result counts below %j",
  (quotation) => {
    expect(linesOf(said(['Ben', `${quotation}\n${TWO}`]))).toEqual([BEN])
  },
)

test.each([
  [`Fivefold 12 3/6 (archive)\n${GRID}`, 'archive'],
  [`Archive February 3, 2025\nWordle 1,325 3/6\n${GRID}`, 'archive'],
  [`Fivefold 12 3/6 (with help)\n${GRID}`, 'helped'],
  [`Fivefold Practice 3/6\n${GRID}`, 'not-daily'],
  [`Wordle 3/6\n${GRID}`, 'no-number'],
  ['Wordle 1,690 0/6\n⬜🟨⬜⬜🟨', 'no-score'],
  ['🟥🟥🟥\n🟥⬜🟥', 'no-grid'],
  ['Connections\nPuzzle #512\n🟨🟨🟨🟨\n🟩🟦🟩🟩', 'other-game Connections'],
])('%j is passed over as %s', (text, reason) => {
  expect([linesOf(said(['Ada', text])), reasonsIn(said(['Ada', text]))]).toEqual([[], [reason]])
})

test('talk of a puzzle is no result', () => {
  const chat = said(['Ada', 'was Wordle 1,690 a 6/6 for you?'], ['Ben', 'Wordle 1690 is hard, 3/6 at best'])
  expect(resultsIn(chat)).toEqual({ sheets: [], unclaimed: [], passedOver: [] })
})

test('a score is kept without a grid that contradicts it', () => {
  const chat = said(['Ada', `Wordle 1,690 5/6\n${GRID}`])
  expect([linesOf(chat), reasonsIn(chat)]).toEqual([['Ada wordle 1690 5/6 (no grid)'], ['unfit-grid']])
})

test("Telegram's forwards and quotations are somebody else's, and a deleted account keeps its results", () => {
  const messages = [
    { type: 'service', actor: 'Ada', action: 'create_group', text: '' },
    { type: 'message', from: 'Ada', forwarded_from: 'Ada', text: THREE },
    { type: 'message', from: 'Cy', forwarded_from: 'Ada', text: THREE },
    { type: 'message', from: 'Ben', text: [{ type: 'blockquote', text: THREE }, TWO] },
    { type: 'message', from: null, from_id: 'user7', text: THREE },
    null,
  ]
  for (const whole of [{ name: 'Family', messages }, { chats: { list: [{ name: 'Family', messages }] } }]) {
    expect(linesOf(JSON.stringify(whole))).toEqual([ADA, BEN, 'user7 wordle 1690 3/6'])
    expect(linesOf(`\`\`\`json\n${JSON.stringify(whole, null, 1)}\n\`\`\``)).toHaveLength(3)
    expect(runToEnd(readChat(JSON.stringify(whole))).name).toBe('Family')
  }
  const account = JSON.stringify({ chats: { list: [{ messages }, { messages }] } })
  expect(runToEnd(readChat(account))).toEqual({ kind: 'several-chats', chats: 2 })
  expect(runToEnd(readChat(account.slice(0, -9)))).toEqual({ kind: 'damaged-export' })
})

test('a long chat is read in steps, even within one message, and its progress only grows', () => {
  const steps = [...readChat(said(['Ada', `${THREE}\n`.repeat(5000)]))]
  const progress = steps.filter((step) => step !== undefined)
  expect(steps.length).toBeGreaterThan(40)
  expect(progress).toEqual([...new Set(progress)].sort((a, b) => a - b))
  expect(progress.at(-1)).toBeGreaterThan(0.95)
})

test('any text gives results that a league can hold', () => {
  const piece = fc.constantFrom(
    ...[
      '\n',
      ' ',
      '> ',
      'Ada: ',
      '[7:40] ',
      'Avatar\n',
      '“',
      '*',
      '💚',
      '🟩',
      '🟩🟩🟩🟩🟩',
      '⬜🟨⬜⬜🟨',
      '(archive)',
    ],
    ...[
      'Wordle ',
      'Fivefold ',
      'Reverse ',
      '4 boards ',
      '6 letters ',
      '12 ',
      '3/6',
      '9/6',
      'X/9',
      'Solved in 1:05 with 2 hints',
    ],
  )
  fc.assert(
    fc.property(fc.string({ unit: piece, maxLength: 30, size: 'max' }), (text) => {
      for (const line of linesOf(text))
        expect(line).toMatch(
          / (wordle|guess(-6)?) \d+ [1-6X]\/6| boards-4 \d+ [4-9X]\/9| reverse-free \d+ 1:05/,
        )
    }),
    { seed: 13, numRuns: 3000 },
  )
})
