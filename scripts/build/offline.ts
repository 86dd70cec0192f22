import { createHash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { resolve } from 'node:path'
import type { Plugin } from 'vite'
import { VitePWA } from 'vite-plugin-pwa'
import { versionOf } from './page.ts'

/** Writes the manifest, and the service worker with its list of files to keep. */
export function offline(): Plugin[] {
  let folder = ''
  /** How the worker knows that a file is the right one, and has not arrived cut short or replaced. */
  const checkOf = (path: string): { integrity?: string; revision?: string } => {
    const bytes = readFileSync(resolve(folder, path))
    if (path === 'index.html') return { revision: versionOf(String(bytes)) }
    if (!path.startsWith('assets/')) return {}
    return { integrity: `sha256-${createHash('sha256').update(bytes).digest('base64')}` }
  }
  return [
    {
      name: 'fivefold:output-folder',
      configResolved(config) {
        folder = resolve(config.root, config.build.outDir)
      },
    },
    ...VitePWA({
      // Linked from index.html, the manifest would be moved into assets/, and its paths would break.
      manifest: JSON.parse(readFileSync(new URL('../../manifest.webmanifest', import.meta.url), 'utf8')),
      includeManifestIcons: false,
      injectRegister: false,
      strategies: 'injectManifest',
      srcDir: 'src/platform',
      filename: 'sw.ts',
      injectManifest: {
        rollupFormat: 'iife',
        // The worker has a build of its own, which takes no notice of --logLevel.
        buildPlugins: { vite: [{ name: 'fivefold:quiet', config: () => ({ logLevel: 'warn' }) }] },
        globPatterns: ['**/*.{js,css,html,svg,png,txt}'],
        // Only install dialogs and link previews show these, and both are online.
        globIgnores: ['screenshots/**', 'preview.png'],
        manifestTransforms: [
          (entries) => ({ manifest: entries.map((entry) => ({ ...entry, ...checkOf(entry.url) })) }),
        ],
      },
    }),
  ]
}
