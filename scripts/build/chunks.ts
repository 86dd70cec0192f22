import type { BuildEnvironmentOptions } from 'vite'

/** How the build is cut into files. Every choice here serves the first load's budget. */
export const chunks: BuildEnvironmentOptions = {
  // Lists of files to preload would all sit in the first load, and later visits read from the cache anyway.
  modulePreload: { polyfill: false, resolveDependencies: () => [] },
  rolldownOptions: {
    output: {
      chunkFileNames: 'assets/[hash].js',
      assetFileNames: 'assets/[hash][extname]',
      codeSplitting: {
        groups: [
          { name: 'first-load', tags: ['$initial'] },
          // Otherwise each set of pages gets a tiny file of what it shares. None of these holds word data.
          {
            name: 'shared',
            test: /src[\\/](core|history|platform|ui|play|pages[\\/](backup|install|report|[^\\/]+$))/,
            minShareCount: 2,
          },
        ],
      },
    },
  },
}
