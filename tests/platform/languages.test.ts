import { afterEach, expect, test, vi } from 'vitest'

afterEach(() => vi.unstubAllGlobals())

/** The app's start on a page in `lang`, with these values in localStorage. */
function startIn(lang, stored) {
  const storageOf = (values) =>
    Object.setPrototypeOf(values, {
      getItem: (key) => values[key] ?? null,
      setItem: (key, value) => Reflect.set(values, key, value),
      removeItem: (key) => delete values[key],
    })
  vi.resetModules()
  vi.stubGlobal('document', { documentElement: { lang } })
  vi.stubGlobal('localStorage', storageOf(stored))
  vi.stubGlobal('sessionStorage', storageOf({}))
  return import('../../src/platform/languages.ts')
}

test("erasing everything leaves the interface's language, and nothing else", async () => {
  const stored = { 'fivefold.language': 'es', 'fivefold.words-language': 'fr', 'fivefold.draft/1': 'ca' }
  const { forgetAllButLanguage } = await startIn('es', stored)
  forgetAllButLanguage()
  expect({ ...stored }).toEqual({ 'fivefold.language': 'es' })
})

test('a language is offered only on a page in English', async () => {
  const offerIn = async (lang) => (await startIn(lang, { 'fivefold.language-offer': 'es' })).offeredLanguage
  expect([await offerIn('en'), await offerIn('es')]).toEqual(['es', undefined])
})
