import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { noticesOf, packageFolderOf } from '../../scripts/build/library-notices.ts'

function library(name, license, text) {
  const folder = mkdtempSync(join(tmpdir(), 'fivefold-library-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  writeFileSync(join(folder, 'package.json'), JSON.stringify({ name, version: '1.0.0', license }))
  if (text) writeFileSync(join(folder, 'LICENSE'), text)
  return folder
}

test.each([
  ['/app/node_modules/preact/hooks/dist/hooks.mjs', '/app/node_modules/preact'],
  [
    '/app/node_modules/outer/node_modules/@scope/inner/index.js',
    '/app/node_modules/outer/node_modules/@scope/inner',
  ],
  ['C:\\app\\node_modules\\preact\\index.js', 'C:/app/node_modules/preact'],
  ['/app/src/core/score.ts', undefined],
  ['\0virtual:words/accepted', undefined],
])('%j belongs to the package %s', (id, folder) => {
  expect(packageFolderOf(id)).toBe(folder)
})

test('libraries with the same licence text share one copy', () => {
  const [one, two] = [library('one', 'MIT', 'Same.'), library('two', 'MIT', 'Same.\r\n')]
  expect(noticesOf([two, one, one, library('other', 'MIT', 'Other.')])).toBe(
    '== one 1.0.0, two 1.0.0 ==\n\nSame.\n\n== other 1.0.0 ==\n\nOther.\n',
  )
})

test('a library under the Apache License brings its whole text', () => {
  expect(noticesOf([library('one', 'Apache-2.0', 'See elsewhere.')])).toContain('END OF TERMS AND CONDITIONS')
})

test('a library with no licence file stops the build, and is named', () => {
  expect(() => noticesOf([library('bare', 'MIT')])).toThrow(/^bare is in the build/)
})
