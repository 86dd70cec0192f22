import { defineConfig } from 'vitest/config'
import { compileHint } from './scripts/build/compile-hint.ts'
import { libraryNotices } from './scripts/build/library-notices.ts'
import { offline } from './scripts/build/offline.ts'
import { page, textLanguages } from './scripts/build/page.ts'
import { release } from './scripts/build/release.ts'
import { packedWords } from './scripts/words/vite-plugin.ts'

export default defineConfig({
  base: './',
  plugins: [
    packedWords(),
    release(process.env),
    libraryNotices(),
    offline(),
    textLanguages(),
    page(),
    compileHint(),
  ],
  // Without the words' plugin, a list that found its way into the worker fails the build instead of shipping twice.
  worker: { format: 'es', rolldownOptions: { output: { hashCharacters: 'base36' } } },
  build: {
    modulePreload: { polyfill: false },
    rolldownOptions: {
      // Timings of plugins are noise to someone who only wants to play.
      checks: { bundlerTimings: false },
      // The zip reader names this, and imports it only in Node.
      external: ['node:worker_threads'],
      // So that what history's front door only passes on is not drawn into the first load.
      treeshake: { moduleSideEffects: [{ test: /src[\\/](core|history)[\\/]/, sideEffects: false }] },
      output: {
        // The default alphabet has `_`, and GitHub Pages leaves out a file whose name begins with it.
        hashCharacters: 'base36',
        // Short, since the first script lists the files of every route.
        chunkFileNames: 'assets/[hash].js',
        assetFileNames: 'assets/[hash][extname]',
      },
    },
  },
  test: {
    // A browser test spends much of its time waiting, so even two cores are kept busier by two at once.
    maxWorkers: 2,
    setupFiles: 'tests/load-text.ts',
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
