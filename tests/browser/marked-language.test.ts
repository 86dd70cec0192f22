import { expect, test } from 'vitest'
import { go, useApp } from './harness/app.ts'
import { layoutFaults } from './harness/checks.ts'
import { otherBuild } from './harness/other-builds.ts'
import { overlaps } from './harness/overlaps.ts'
import { TOUR } from './harness/tour.ts'

const app = useApp()

/** What the tour's players wrote, and the app's name. */
const NOT_TRANSLATED = [
  /Many happy returns[^«»]*/,
  /Mrs Featherstonehaugh, Year 10|Great-aunt Philomena from the allotments|\bAda\b/,
  /The Parkers|José|\bMum\b/,
  /https?:\S+/,
  /Fivefold/,
]

/** Lets the tour find controls by their English names, which are now marked and padded. */
function findByEnglish(page) {
  const GAP = '[«»ø ]*'
  const loose = (name, exact) => {
    if (typeof name !== 'string')
      return name && new RegExp(name.source.replace(/ |(?<=^\^)|(?=\$$)/g, GAP), name.flags)
    const words = name.split(/ |\b/).map((word) => word.replace(/\W/g, '\\$&'))
    return exact ? new RegExp(`^${GAP}${words.join(GAP)}${GAP}$`) : new RegExp(words.join(GAP), 'i')
  }
  for (const finder of [page, page.locator('body')].map(Object.getPrototypeOf)) {
    const { getByRole, getByLabel, getByText } = finder
    Object.assign(finder, {
      getByRole(role, { name, exact, ...options } = {}) {
        return getByRole.call(this, role, { ...options, name: loose(name, exact) })
      },
      getByLabel(name, { exact } = {}) {
        return getByLabel.call(this, loose(name, exact))
      },
      getByText(name, { exact } = {}) {
        return getByText.call(this, loose(name, exact))
      },
    })
  }
}

/** Whatever is shown or spoken outside the marks: text, labels, the tab's title and CSS `content`. */
function unmarkedText(page) {
  return page.evaluate(() => {
    const found = []
    // A message may be spread over several elements.
    let depth = 0
    const outside = (text) =>
      [...text]
        .map((letter) => {
          if (letter === '«') depth++
          const isOutside = depth === 0
          if (letter === '»') depth--
          return isOutside ? letter : ' '
        })
        .join('')
    const noteAlone = (text, element) => {
      const around = depth
      depth = 0
      note(outside(text ?? ''), element)
      depth = around
    }
    const note = (text, element) => {
      const isWordInPlay = /^\s*\p{L}+\s*$/u.test(text) && element.closest('[translate=no], [data-word]')
      if (text.trim() && !isWordInPlay)
        found.push([text, `${element.localName}.${element.classList[0] ?? ''}`])
    }
    const visit = (element) => {
      // A meaning, or a licence, is data that names its own language.
      if (element.matches('body [lang], script, noscript')) return
      for (const { name, value } of element.attributes)
        if (/^(title|alt|placeholder|label|aria-(label|description|valuetext|roledescription))$/.test(name))
          noteAlone(value, element)
      for (const part of ['::before', '::after'])
        noteAlone(getComputedStyle(element, part).content.match(/".*?"/g)?.join(' '), element)
      for (const node of element.childNodes) {
        if (node instanceof Element) visit(node)
        else if (node instanceof Text) note(outside(node.data), element)
      }
    }
    visit(document.body)
    noteAlone(document.title, document.head)
    return found
  })
}

async function untranslated(page) {
  return (await unmarkedText(page)).flatMap(([text, place]) => {
    const isShareText = /[🟩🟨⬛⬜]/u.test(text)
    const rest = NOT_TRANSLATED.reduce((left, own) => left.replace(new RegExp(own, 'g'), ''), text)
    // Letters, and words in play, are written in capitals.
    return /\p{L}\p{Ll}/u.test(rest) && !isShareText
      ? `unmarked in ${place}: ${rest.trim().slice(0, 60)}`
      : []
  })
}

test('in a marked language 40% longer, no route has unmarked text, and nothing overlaps at 320x568', {
  timeout: 600_000,
}, async () => {
  const host = await app.ownHost()
  host.deploy(await otherBuild('markedLanguage'))
  const page = await app.open('#/', { host, viewport: { width: 320, height: 568 } })
  findByEnglish(page)
  const faults = new Map()
  for (const [route, act] of TOUR) {
    await go(page, route)
    await act?.(page)
    const layout = await layoutFaults(page, { mayResultScroll: true })
    for (const fault of [...(await untranslated(page)), ...layout, ...(await overlaps(page))])
      if (!faults.has(fault)) faults.set(fault, `${route.slice(0, 30)}: ${fault}`)
  }
  expect([...faults.values()]).toEqual([])
})

test('the check for unmarked text sees text, labels and CSS content, and passes over words in play', async () => {
  const page = await (await app.browser.newContext()).newPage()
  await page.setContent(`<style>i::after { content: "After" }</style><p>«One <b>message</b>» and more</p>
    <button aria-label="Close">«Shut»</button><i></i><b>CRANE</b><span translate="no">crane</span>`)
  expect(await untranslated(page)).toEqual([
    'unmarked in p.: and more',
    'unmarked in button.: Close',
    'unmarked in i.: "After"',
  ])
  await page.context().close()
})
