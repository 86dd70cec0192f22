import { createHash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { resolve } from 'node:path'
import type { Plugin } from 'vite'
import { VitePWA } from 'vite-plugin-pwa'

/** Writes the manifest, and the service worker with its list of files to keep. */
export function offline(): Plugin[] {
  let folder = ''
  const integrityOf = (path: string): string => {
    const hash = createHash('sha256').update(readFileSync(resolve(folder, path)))
    return `sha256-${hash.digest('base64')}`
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
          // With its hash to check, code that arrives cut short or replaced is refused.
          (entries) => ({
            manifest: entries.map((entry) =>
              entry.url.startsWith('assets/') ? { ...entry, integrity: integrityOf(entry.url) } : entry,
            ),
          }),
        ],
      },
    }),
  ]
}
