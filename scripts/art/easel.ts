import { mkdirSync, writeFileSync } from 'node:fs'
import type { Page } from 'playwright-core'
import { palettePng } from './palette.ts'

/** Draws pictures on a blank page, and saves them in the project. */
export interface Easel {
  draw(html: string, width: number, height: number): Promise<Buffer>
  save(path: string, png: Buffer, colours?: number): Promise<void>
}

export function saveFile(path: string, content: string | Uint8Array): void {
  const file = new URL(`../../${path}`, import.meta.url)
  mkdirSync(new URL('.', file), { recursive: true })
  writeFileSync(file, content)
  console.log(`${path}: ${content.length} bytes`)
}

export function dataUrl(png: Buffer): string {
  return `data:image/png;base64,${png.toString('base64')}`
}

export function easelOn(page: Page): Easel {
  return {
    async draw(html, width, height) {
      await page.setViewportSize({ width, height })
      await page.setContent(`<!doctype html><style>body { margin: 0 } svg { display: block }</style>${html}`)
      return page.screenshot({ omitBackground: true })
    },
    async save(path, png, colours = 256) {
      saveFile(path, palettePng(png, colours))
    },
  }
}
