import { expect, test } from 'vitest'
import { readHostSettings } from '../../scripts/build/release.ts'

test('a build needs no settings', () => {
  expect(readHostSettings({})).toEqual({ contact: '', address: '' })
})

test.for(['words@example.org', 'https://example.org/contact?topic=words'])(
  '%s can be the contact',
  (contact) => {
    expect(readHostSettings({ FIVEFOLD_CONTACT: ` ${contact}\n` }).contact).toBe(contact)
  },
)

test.for([
  'words',
  'words@example',
  'http://example.org',
  'javascript:alert(1)',
  'a@example.org, b@example.org',
])('%s as the contact stops the build, which says what would do', (contact) => {
  expect(() => readHostSettings({ FIVEFOLD_CONTACT: contact })).toThrow(
    /FIVEFOLD_CONTACT is .* email address/,
  )
})

test.for(['https://example.org/play', 'https://example.org/play/', 'https://example.org/play/index.html'])(
  'the public address %s is read as its folder',
  (address) => {
    expect(readHostSettings({ FIVEFOLD_URL: address }).address).toBe('https://example.org/play/')
  },
)

test.for(['example.org', '/play/', 'ftp://example.org/', 'https://example.org/#/guess'])(
  '%s as the public address stops the build',
  (address) => {
    expect(() => readHostSettings({ FIVEFOLD_URL: address })).toThrow(/FIVEFOLD_URL is /)
  },
)
