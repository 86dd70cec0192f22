import { mkdirSync, writeFileSync } from 'node:fs'
import type { Page } from 'playwright-core'
import { palettePng } from './png.ts'

/** Draws pictures on a blank page, and saves them in the project. */
export interface Easel {
  draw(html: string, width: number, height: number): Promise<Buffer>
  save(path: string, png: Buffer, colours?: number): Promise<void>
}

export function saveFile(path: string, content: string | Buffer): void {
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
      const picture = await page.evaluate(async (url) => {
        const image = await createImageBitmap(await (await fetch(url)).blob())
        const { width, height } = image
        const canvas = new OffscreenCanvas(width, height).getContext('2d')
        if (!canvas) throw new Error('The browser gave no canvas.')
        canvas.drawImage(image, 0, 0)
        return { width, height, bytes: new Uint8Array(canvas.getImageData(0, 0, width, height).data) }
      }, dataUrl(png))
      saveFile(path, palettePng(picture, colours))
    },
  }
}
