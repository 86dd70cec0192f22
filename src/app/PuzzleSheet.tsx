import type { VNode } from 'preact'
import { FIRST_DAY, puzzleNumber, startOf } from '../core/days.ts'
import type { Game } from '../core/origin.ts'
import { usualVariant } from '../core/variant.ts'
import { today } from '../platform/clock.ts'
import { archiveHref, dailyHref, makerHref, pageHref, practiceHref, solverHref } from '../play/routes.ts'
import { Dialog } from '../ui/Dialog.tsx'
import { localTime } from '../ui/dates.ts'
import { Icon } from '../ui/Icon.tsx'
import { GAME_NAMES } from '../ui/wording.ts'
import './PuzzleSheet.css'

/** Every way to a puzzle. Following a link closes it, since the header ties it to the route. */
export function PuzzleSheet({ game, onClose }: { game: Game; onClose: () => void }): VNode {
  const day = today()
  const daily =
    day < FIRST_DAY ? 'One a day' : `No. ${puzzleNumber(day)}. Next at ${localTime(startOf(day + 1))}`
  const ways = [
    [
      'Daily',
      daily,
      dailyHref(usualVariant(game)),
      'M12 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8m0-6v2m0 16v2M2 12h2m16 0h2M5 5l1.5 1.5m11 11L19 19M5 19l1.5-1.5m11-11L19 5',
    ],
    ['Archive', 'Any earlier day', archiveHref(usualVariant(game)), 'M4 6h16v14H4zm0 5h16M8 3v5m8-5v5'],
    [
      'Practice',
      'Unlimited',
      practiceHref(usualVariant(game)),
      'M4 12a8 8 0 0 1 14-5l2 2m0-5v5h-5m5 3a8 8 0 0 1-14 5l-2-2m0 5v-5h5',
    ],
    ['Make a puzzle', 'And send it to a friend', makerHref(game), 'm4 20 1-5L16 4l4 4L9 19zM14 6l4 4'],
    [
      'Open a link',
      "Paste a friend's puzzle",
      pageHref('open'),
      'M9 7H7a5 5 0 0 0 0 10h2m6-10h2a5 5 0 0 1 0 10h-2m-7-5h8',
    ],
    [
      'Solver',
      'For a game played anywhere',
      solverHref(game),
      'M10 4a6 6 0 1 0 0 12 6 6 0 0 0 0-12m5 11 5 5',
    ],
  ] as const
  return (
    <Dialog title={`${GAME_NAMES[game]} puzzles`} onClose={onClose}>
      <nav class="ways" aria-label="Puzzles">
        {ways.map(([name, detail, href, path]) => (
          <a key={name} href={href}>
            <Icon path={path} />
            <b>{name}</b> <span class="quiet">{detail}</span>
          </a>
        ))}
      </nav>
      <nav class="actions sheet-pages" aria-label="Pages">
        {(
          [
            ['help', 'Help'],
            ['stats', 'Stats'],
            ['settings', 'Settings'],
            ['about', 'About'],
          ] as const
        ).map(([page, name]) => (
          <a key={name} class="button plain" href={pageHref(page)}>
            {name}
          </a>
        ))}
      </nav>
    </Dialog>
  )
}
