import { signal } from '@preact/signals'
import { pageLanguage } from '../platform/words-language.ts'
import { HOME, languageOfRoute, parseRoute, shareTargetHref } from '../routing/routes.ts'
import { openReport } from './Report.tsx'

const sharedTo = shareTargetHref(location.search)
if (sharedTo) readdress(location.pathname + sharedTo)

/** The route on show. `number` counts up, so that each visit starts its page afresh. */
export const visit = signal({ route: parseRoute(location.hash), number: 0 })
pageLanguage.value = languageOfRoute(visit.value.route)

/** The link inside the app that led to this page. It is empty if the player came some other way. */
export const followed = { href: '' }

/** While Help is read, the address of the round from which it was opened. The browser's entry keeps it for a reload. */
export const roundLeftForHelp: { href: string } = { href: history.state?.round ?? '' }

let growth: ResizeObserver | undefined

function arrive(): void {
  if (followed.href !== location.hash) followed.href = ''
  openReport.value = undefined
  const route = parseRoute(location.hash)
  roundLeftForHelp.href = route.kind === 'help' ? (history.state?.round ?? roundLeftForHelp.href) : ''
  if (roundLeftForHelp.href) history.replaceState({ ...history.state, round: roundLeftForHelp.href }, '')
  pageLanguage.value = languageOfRoute(route)
  visit.value = { route, number: visit.value.number + 1 }
  // After Back, a page fills in from history bit by bit, and only then can it scroll to where it was left.
  const left: number = history.state?.scrollY ?? 0
  growth?.disconnect()
  growth = new ResizeObserver(() => scrollTo(0, left))
  if (left > 0) growth.observe(document.querySelector('main') ?? document.body)
  scrollTo(0, left)
}

/** A link to the route already shown changes no hash, yet must start it afresh. */
export function goTo(href: string): void {
  if (href === location.hash) arrive()
  else location.assign(href)
}

/** Gives the page on show another address, for a reload or Back to find. */
export function readdress(href: string): void {
  history.replaceState(history.state, '', href)
}

export function followVisits(): void {
  history.scrollRestoration = 'manual'
  addEventListener('hashchange', arrive)
  for (const input of ['pointerdown', 'wheel', 'keydown'])
    addEventListener(input, () => growth?.disconnect(), { passive: true })
  addEventListener('click', (event) => {
    const href = (event.target as Element).closest?.('a')?.getAttribute('href')
    if (!href || event.ctrlKey || event.metaKey || event.shiftKey || event.defaultPrevented) return
    followed.href = href
    if (visit.value.route.kind === 'play') roundLeftForHelp.href = location.hash || HOME
    const isSame = href === location.hash
    history.replaceState({ ...history.state, scrollY: isSame ? 0 : scrollY }, '')
    if (isSame) arrive()
  })
}
