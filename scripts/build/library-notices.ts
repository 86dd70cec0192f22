import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { fileURLToPath } from 'node:url'
import type { Plugin } from 'vite'

const MODULES = fileURLToPath(new URL('../../node_modules/', import.meta.url))

/** Workbox writes the service worker after the bundle is done, so its parts are not seen here. A test compares them. */
const SERVICE_WORKER_PARTS = ['workbox-core', 'workbox-precaching', 'workbox-routing', 'workbox-strategies']

/** Emits `notices/libraries.txt`: the licence of every package whose code is in the build. */
export function libraryNotices(): Plugin {
  return {
    name: 'fivefold:library-notices',
    apply: 'build',
    generateBundle(_, bundle) {
      const bundled = Object.values(bundle)
        .flatMap((file) => (file.type === 'chunk' ? Object.entries(file.modules) : []))
        .flatMap(([id, { renderedLength }]) => (renderedLength > 0 && packageFolderOf(id)) || [])
      const folders = [...bundled, ...SERVICE_WORKER_PARTS.map((name) => join(MODULES, name))]
      this.emitFile({ type: 'asset', fileName: 'notices/libraries.txt', source: noticesOf(folders) })
    },
  }
}

export function packageFolderOf(moduleId: string): string | undefined {
  // The bundlers add a little code of their own, under ids that are not paths.
  const bundler = /^\0?(vite|rolldown)[/:]/.exec(moduleId)?.[1]
  if (bundler) return join(MODULES, bundler)
  return /^\0?(.*\/node_modules\/(?:@[^/]+\/)?[^/]+)\//.exec(moduleId.replaceAll('\\', '/'))?.[1]
}

/** Packages with the very same licence text share one copy of it. */
export function noticesOf(folders: readonly string[]): string {
  const libraries = folders.map(readLibrary).sort((a, b) => (a.title < b.title ? -1 : 1))
  const titles = new Map<string, Set<string>>()
  for (const { title, text } of libraries) titles.set(text, (titles.get(text) ?? new Set()).add(title))
  const notices = [...titles].map(([text, names]) => `== ${[...names].join(', ')} ==\n\n${text}`)
  // This licence asks to be passed on whole, and packages tend only to point to it.
  if (libraries.some(({ license }) => license === 'Apache-2.0')) {
    const whole = readFileSync(new URL('apache-2.0.txt', import.meta.url), 'utf8')
    notices.push(`== The Apache License ==\n\n${whole.trim()}`)
  }
  return `${notices.join('\n\n')}\n`
}

function readLibrary(folder: string): { title: string; license: string | undefined; text: string } {
  const { name, version, license }: Record<string, string | undefined> = JSON.parse(
    readFileSync(join(folder, 'package.json'), 'utf8'),
  )
  const file = readdirSync(folder).find((entry) => /^licen[cs]e(\.(md|txt))?$/i.test(entry))
  if (!file) throw new Error(`${name} is in the build, but ${folder} has no licence file to pass on.`)
  // Vite's file goes on to list what Vite itself is built from, none of which reaches the app.
  const [text = ''] = readFileSync(join(folder, file), 'utf8').split('# Licenses of bundled dependencies')
  return { title: `${name} ${version}`, license, text: text.replaceAll('\r', '').trim() }
}
