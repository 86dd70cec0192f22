import { readFileSync } from 'node:fs'
import { VitePWA } from 'vite-plugin-pwa'
import { defineConfig } from 'vitest/config'
import { chunks } from './scripts/build/chunks.ts'
import { securityPolicy } from './scripts/build/security-policy.ts'
import { packedWords } from './scripts/words/vite-plugin.ts'

export default defineConfig({
  base: './',
  plugins: [
    packedWords(),
    securityPolicy(),
    VitePWA({
      // Linked from index.html, the manifest would be moved into assets/, and its paths would break.
      manifest: JSON.parse(readFileSync(new URL('manifest.webmanifest', import.meta.url), 'utf8')),
      registerType: 'prompt',
      injectRegister: false,
      workbox: {
        globPatterns: ['**/*.{js,css,html,svg,png,txt}'],
        clientsClaim: true,
        inlineWorkboxRuntime: true,
        // Routes live in the hash, so the only page to answer for is the folder itself, with any query.
        navigateFallback: null,
        ignoreURLParametersMatching: [/./],
      },
    }),
  ],
  worker: { format: 'es', plugins: () => [packedWords()] },
  build: chunks,
  test: {
    projects: [
      {
        extends: true,
        test: {
          name: 'unit',
          exclude: ['tests/browser/**'],
          include: ['tests/**/*.test.ts'],
          testTimeout: 60_000,
        },
      },
      {
        extends: true,
        test: {
          name: 'browser',
          include: ['tests/browser/**/*.test.ts'],
          globalSetup: 'tests/browser/harness/build.ts',
          testTimeout: 180_000,
          hookTimeout: 120_000,
          expect: { poll: { timeout: 15_000 } },
        },
      },
    ],
  },
})
