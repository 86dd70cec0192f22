// Makes every picture in the project: icons, install screenshots, the link preview and the README's.
import { fileURLToPath } from 'node:url'
import { launchChromium } from '../drive/chromium.ts'
import { hostBuild } from '../drive/host.ts'
import { easelOn, saveFile } from './easel.ts'
import { filledIcon, TILE_ICON } from './icon.ts'
import { galleryHtml, previewHtml } from './preview.ts'
import { photograph } from './scenes.ts'

/** Three flat colours and their edges. */
const ICON_COLOURS = 24

const ICONS = [
  ['icon-192.png', 192, TILE_ICON],
  ['icon-512.png', 512, TILE_ICON],
  // Android may show no more than a circle of four fifths of the width.
  ['icon-maskable.png', 512, filledIcon(8)],
  ['apple-touch-icon.png', 180, filledIcon(2)],
] as const

const host = await hostBuild(fileURLToPath(new URL('../../dist', import.meta.url)))
const browser = await launchChromium()
try {
  const easel = easelOn(await browser.newPage())
  saveFile('public/icon.svg', TILE_ICON)
  for (const [name, side, svg] of ICONS)
    await easel.save(`public/${name}`, await easel.draw(svg, side, side), ICON_COLOURS)

  const { guess, result, today, reverse, boards, wide, board } = await photograph(browser, host.url)
  for (const [name, png] of Object.entries({ guess, result, today, reverse, wide }))
    await easel.save(`public/screenshots/${name}.png`, png)
  await easel.save('public/preview.png', await easel.draw(previewHtml(board), 1200, 630))
  await easel.save(
    'docs/screenshot.png',
    await easel.draw(galleryHtml([today, result, reverse, boards]), 2200, 1120),
  )
} finally {
  await browser.close()
  await host.stop()
}
