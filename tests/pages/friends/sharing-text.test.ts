import { expect, test } from 'vitest'
import { fitted, wrapped } from '../../../src/pages/friends/fit-text.ts'
import { captionOf } from '../../../src/pages/friends/recap-text.ts'

const length = (line) => line.length

test('a caption drops its last sentences to fit 1,000 characters, and never cuts the link', () => {
  const [link, sentence] = ['l'.repeat(800), 's'.repeat(99)]
  expect(captionOf([sentence, sentence, 'More.'], link)).toBe(`${sentence} ${sentence}\n${link}`)
  expect(captionOf([sentence], link + sentence + sentence)).toBe(link + sentence + sentence)
  expect(captionOf([sentence], link + link)).toBe(sentence)
})

test('a long name is cut between emoji, and a sentence wraps at its spaces', () => {
  expect(fitted('Jo 👨‍👩‍👧‍👦👨‍👩‍👧‍👦', 20, length)).toBe('Jo 👨‍👩‍👧‍👦…')
  expect(wrapped('Wolfeschlegelstein takes the week.', 10, length)).toEqual([
    'Wolfeschl…',
    'takes the',
    'week.',
  ])
})
