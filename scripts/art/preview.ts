import { dataUrl } from './easel.ts'
import { TILE_ICON } from './icon.ts'

/** What a chat app shows for a link: 1200 by 630, around a picture of the board. */
export function previewHtml(board: Buffer): string {
  return `
    <style>
      body { display: flex; align-items: center; justify-content: center; gap: 72px; height: 630px;
        background: #f7f2e8; color: #24211c; font: 38px/1.35 Inter, system-ui, sans-serif }
      svg { width: 120px }
      h1 { margin: 24px 0 12px; font: 700 104px/1.1 Charter, Georgia, "Noto Serif", serif; letter-spacing: -2px }
      p { margin: 0 }
      p + p { margin-top: 24px; color: #1a644f; font-size: 28px; font-weight: 600 }
      img { width: 520px }
    </style>
    <div>
      ${TILE_ICON}
      <h1>Fivefold</h1>
      <p>Find the word.<br>Then find the guesses.</p>
      <p>Daily, offline, no account</p>
    </div>
    <img src="${dataUrl(board)}">`
}

/** Phone screenshots side by side, each 390 by 780, for the README. */
export function galleryHtml(screens: readonly Buffer[]): string {
  return `
    <style>
      body { display: flex; justify-content: space-evenly; align-items: center; height: 100vh; background: #1d6b55 }
      img { height: 92vh; border-radius: 3vh }
    </style>
    ${screens.map((screen) => `<img src="${dataUrl(screen)}">`).join('')}`
}
