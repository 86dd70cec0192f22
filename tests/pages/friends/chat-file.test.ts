import { expect, test } from 'vitest'
import { MAX_CHAT_FILE_BYTES } from '../../../src/core/chat/league-results.ts'
import { openChatFile } from '../../../src/pages/friends/chat-file.ts'
import { PICTURE, zipOf } from './zip.fixture.ts'

const open = (bytes, name = 'chat.zip', type = '') => openChatFile(new File([bytes], name, { type }))
const chat = { name: '_chat.txt', text: 'Ada: 🟩' }

test.each([
  '_chat.txt',
  'WhatsApp Chat with Family.txt',
  'ChatExport/result.json',
  'inbox/family/message_1.json',
])('%s is found in a zip among pictures and documents, which are not unpacked', async (name) => {
  const others = [PICTURE, { name: 'shopping.txt', text: 'eggs' }, { name: `__MACOSX/._${name}`, text: 'x' }]
  const opened = await open(
    zipOf([...others.slice(0, name.includes('/') ? 2 : 3), { ...chat, name }]),
    'WhatsApp Chat - Family (2).zip',
  )
  expect([await opened.text.text(), opened.name]).toEqual([chat.text, 'Family'])
})

test.each([
  ['no-chat-in-zip', zipOf([PICTURE])],
  ['several-files', zipOf([{ name: 'a.txt' }, { name: 'b.txt' }])],
  ['workbook', zipOf([{ name: 'xl/workbook.xml' }])],
  ['slack-zip', zipOf([{ name: 'channels.json' }, { name: 'wordle/2026-12-20.json' }])],
  ['damaged-zip', zipOf([chat]).subarray(0, 60)],
  ['damaged-zip', zipOf([{ ...chat, size: 2 }])],
  ['file-too-large', zipOf([{ ...PICTURE, name: chat.name, size: MAX_CHAT_FILE_BYTES + 1 }])],
])('a zip is refused as %s', async (kind, zip) => {
  expect(await open(zip)).toEqual({ kind })
})

test('a text of 50 MB is taken, and one byte more, a picture or a web page is not', async () => {
  const full = new Blob([new Uint8Array(MAX_CHAT_FILE_BYTES)])
  expect((await open(full, 'chat.txt')).kind).toBe('text')
  expect(await open(new Blob([full, 'a']), 'chat.txt')).toEqual({ kind: 'file-too-large' })
  expect(await open('', 'shot.png', 'image/png')).toEqual({ kind: 'picture' })
  expect(await open('', 'Scores.XLSX')).toEqual({ kind: 'workbook' })
  expect(await open('', 'messages.html')).toEqual({ kind: 'web-page' })
})
