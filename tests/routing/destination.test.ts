import { expect, test } from 'vitest'
import { guessCode, TEXT_LIMITS } from '../../src/core/guess-code.ts'
import { MAX_PASTE_BYTES } from '../../src/core/pasted-grids.ts'
import { destinationOf, puzzleLinksIn } from '../../src/routing/destination.ts'
import { sharedText, tableLinkIn } from '../../src/routing/routes.ts'

const code = guessCode({ answer: 'apple', message: 'A message long enough to be wrapped by a mail program.' })
const href = `#/guess/custom/${code}`
const link = `https://friend.example/play/${href}`
const GRID = '🟨⬛🟩⬛⬛\n🟩🟩🟩🟩🟩'

test.for([
  ['a link', link],
  ['a bare code', code],
  ['a link in a sentence', `Try this (${link}), it is hard!`],
  ['a link that a chat app escaped', link.replace('#', '%23')],
  ['a link wrapped and quoted in a mail', `> ${link.slice(0, 70)}\r\n> ${link.slice(70)}`],
  ['a wrapped link with words after it', `${link.slice(0, 70)}\n${link.slice(70)}\n\nSent from my phone`],
  ["a custom puzzle's result", `Fivefold 2/6\n${GRID}\n${link}`],
])('%s opens its puzzle', ([, text]) => {
  for (const source of ['pasted', 'shared'])
    expect(destinationOf(text, source)).toEqual({ kind: 'route', href })
})

test("a Daily's result opens that date when pasted as a link, and gives its grid when shared", () => {
  const result = `Fivefold 8 2/6\n${GRID}\nhttps://friend.example/#/guess/2026-01-08`
  expect(destinationOf(result, 'pasted')).toEqual({ kind: 'route', href: '#/guess/2026-01-08' })
  expect(destinationOf(result, 'shared')).toEqual({ kind: 'grid' })
})

test('a grid from another game goes to the maker, even beside something that looks like a code', () => {
  expect(destinationOf(`Wordle 1,234 2/6 r2d2fan\n${GRID}`, 'shared')).toEqual({ kind: 'grid' })
})

test('a link that was cut short is called that, and never opens as its grid or as another word', () => {
  for (let length = link.indexOf(code); length < link.length; length++)
    expect(destinationOf(`${GRID}\n${link.slice(0, length)}`, 'shared')).toEqual({ kind: 'damaged-code' })
})

test('other text is refused, and so is more than 1 MB', () => {
  expect(destinationOf('Lunch?', 'shared')).toEqual({ kind: 'not-a-code' })
  expect(destinationOf(link + ' '.repeat(MAX_PASTE_BYTES), 'pasted')).toEqual({ kind: 'too-long' })
})

test('shared text is read from whichever parts the sending app filled', () => {
  expect(sharedText(`#/open?${new URLSearchParams({ title: '', text: 'a + b?', url: link })}`)).toBe(
    `a + b?\n${link}`,
  )
  expect(sharedText('#/open')).toBe('')
})

test.each(['#/reverse', '#/guess/practice', '#/reverse/archive'])('a link to %s opens it', (href) => {
  expect(destinationOf(`Try https://example.org/${href}.`, 'pasted')).toEqual({ kind: 'route', href })
})

test('a link that a mail wrapped just before its code still opens', () => {
  expect(destinationOf('> https://example.org/#/guess/custom/\n> g1TH22afIq2J1', 'pasted')).toEqual({
    kind: 'route',
    href: '#/guess/custom/g1TH22afIq2J1',
  })
})

test.for([
  ['clean', 'fivefold-1-12-H4sIAAAAAAAA'],
  ['capitalised', 'Fivefold-1-12-H4sIAAAAAAAA'],
  ['wrapped and quoted', '> fivefold-1-\n> 12-H4sI/a1AAAAA'],
  ['given typographic dashes', 'fivefold\u20131\u201312\u2013H4sIAAAAAAAA'],
])('a history code, %s, is told apart from a puzzle', ([, text]) => {
  expect(destinationOf(text, 'pasted')).toEqual({ kind: 'history-code' })
})

test.for([`Fivefold - 12-25-2026: ${link}`, `https://fivefold-1-2-me.example/${href}`])(
  'a link opens beside text that looks like a history code: %s',
  (text) => {
    expect(destinationOf(text, 'pasted')).toEqual({ kind: 'route', href })
  },
)

test.each([
  '#/guess-6/2026-03-14',
  '#/guess-4',
  '#/guess-7/practice',
  '#/boards-4/archive',
  '#/reverse-hard',
])('a pasted link to %s leads to that variant, not to its plain game', (href) => {
  expect(destinationOf(`Try https://example.org/${href}.`, 'pasted')).toEqual({ kind: 'route', href })
})

test.for([
  ['https://example.org/play/', '#/'],
  ['Try example.org/play.', '#/'],
  ['https://example.org/play/index.html?from=chat', '#/'],
  ['https://friend.example/#/', '#/'],
  ['https://friend.example/#/help/friends', '#/help/friends'],
  ['https://example.org/other/', undefined],
  ['https://example.org/play/#/nowhere', undefined],
])("the app's own address is taken: %s", ([text, href]) => {
  expect(destinationOf(text, 'pasted', 'https://example.org/play/').href).toBe(href)
})

test('every puzzle that a text links to is found, once', () => {
  const dated = 'https://friend.example/#/guess-6/2026-01-08'
  expect(puzzleLinksIn(`${dated}\n#Worldle ${link}.\n(${dated})`).links).toEqual([
    '#/guess-6/2026-01-08',
    href,
  ])
})

test('the longest link that a maker can get is found beside another', () => {
  const texts = Object.entries(TEXT_LIMITS).map(([name, limit]) => [name, '😀'.repeat(limit)])
  const longest = `#/guess/custom/${guessCode({ answer: 'kitchen', ...Object.fromEntries(texts) })}`
  expect(puzzleLinksIn(`${link} or https://friend.example/${longest}`).links).toEqual([href, longest])
})

const cut = link.slice(0, -9)
const dated = 'https://friend.example/#/guess/2026-01-08'

test.for([
  ['a whole one', `${cut}\nSorry, again: ${link}`, href],
  ['one before it', `${link} ${cut}`, href],
  ['one with no space between', `${cut},${link}`, href],
  ['a wrapped one', `${cut}\n\n> ${link.slice(0, 70)}\n> ${link.slice(70)}`, href],
  ['a bare code', `${cut} or paste ${code}`, href],
  ["a Daily's", `${cut} ${dated}`, '#/guess/2026-01-08'],
])('a link that was cut short does not hide %s', ([, text, good]) => {
  expect(destinationOf(text, 'pasted')).toEqual({ kind: 'route', href: good })
})

test("a table's link is found in a caption, escaped or wrapped, and the last of several is taken", () => {
  expect(tableLinkIn('Luis leads. (https://a.example/#/table/t1abc).')).toBe('#/table/t1abc')
  expect(tableLinkIn('https://a.example/%23%2Ftable%2Ft1abc')).toBe('#/table/t1abc')
  expect(tableLinkIn('> https://a.example/#/table/t1abc\r\n> def\r\n> See you')).toBe('#/table/t1abcdef')
  expect(tableLinkIn('#/table/t1old and #/table/t1new')).toBe('#/table/t1new')
  expect(tableLinkIn('Set the table')).toBeUndefined()
})
