import { axeFindings, layoutFaults } from './checks.ts'

const withSettings = (settings) => (context) =>
  context.addInitScript(
    (text) => location.host && localStorage.setItem('fivefold.settings', text),
    JSON.stringify(settings),
  )

const SMALLEST = { width: 320, height: 568 }

/** Options for `open`: the smallest phone's two most demanding looks, for states that the tour does not reach. */
export const LOOKS = Object.entries({
  'dark high contrast': { before: withSettings({ highContrast: true, theme: 'dark' }) },
  '200% text': {
    before: (context) =>
      context.addInitScript(() =>
        addEventListener('DOMContentLoaded', () =>
          document.documentElement.style.setProperty('font-size', '200%'),
        ),
      ),
  },
}).map(([name, options]) => [name, { ...options, viewport: SMALLEST }])

export function openFolds(page) {
  return page.evaluate(() => {
    for (const fold of document.querySelectorAll('details')) fold.open = true
  })
}

/** What axe finds, whatever leaves the screen, and whatever spills sideways out of a card or a dialog. */
export async function lookFaults(page) {
  const spills = await page.evaluate(() =>
    [...document.querySelectorAll('main .card, main .button, dialog')]
      .filter((box) => box.scrollWidth > box.clientWidth + 1)
      .map((box) => `spills: ${box.textContent.slice(0, 80)}`),
  )
  return [...(await axeFindings(page)), ...(await layoutFaults(page)), ...spills]
}
