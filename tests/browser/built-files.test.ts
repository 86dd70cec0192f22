import { readdirSync, readFileSync } from 'node:fs'
import { basename, join } from 'node:path'
import { expect, inject, test } from 'vitest'
import { description } from '../../package.json'

const build = inject('build')
const read = (path) => readFileSync(join(build, path), 'utf8')

test('no built file has a name that GitHub Pages leaves out, and no hash could give it one', () => {
  const names = readdirSync(build, { recursive: true }).map((path) => basename(path))
  expect(names.filter((name) => /^[_.]/.test(name))).toEqual([])
  const assets = readdirSync(join(build, 'assets'))
  expect(assets.filter((name) => !/^((index|worker)-)?[a-z0-9]+\.\w+$/.test(name))).toEqual([])
})

test('the manifest, the link preview and the package name all three games', () => {
  const [, preview] = /property="og:description" content="(.*?)"/.exec(read('index.html'))
  for (const said of [JSON.parse(read('manifest.webmanifest')).description, preview, description]) {
    expect(said).toMatch(/Guess.*Reverse.*Boards/)
    expect(said).not.toMatch(/two/i)
  }
})

test('the page allows no script but its own, and no other origin', () => {
  const [, policy] = /"Content-Security-Policy" content="(.*?)"/.exec(read('index.html'))
  expect(policy).toMatch(/^default-src 'self'; script-src 'self' 'sha256-[\w+/=]+';/)
  expect(policy).not.toContain('unsafe')
})

test('the first script begins with the hint to compile it whole, where alone V8 heeds it', () => {
  const [, script] = /<script type="module".*? src="(.*?)"/.exec(read('index.html'))
  expect(read(script)).toMatch(/^\/\/# allFunctionsCalledOnLoad\n/)
})
