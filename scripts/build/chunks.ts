import type { BuildEnvironmentOptions } from 'vite'

/** How the build is cut into files. one-page.ts then moves the first of them into the page. */
export const chunks: BuildEnvironmentOptions = {
  modulePreload: false,
  rolldownOptions: {
    plugins: [
      {
        name: 'fivefold:no-default-store',
        // Every call names its store, so the code that would open idb-keyval's own need not be in the first load.
        transform: {
          filter: { id: /idb-keyval/ },
          handler: (code) => code.replaceAll('customStore = defaultGetStore()', 'customStore'),
        },
      },
    ],
    output: {
      chunkFileNames: 'assets/[hash].js',
      codeSplitting: {
        groups: [
          { name: 'first-load', tags: ['$initial'] },
          // Otherwise each set of pages gets a tiny file of what it shares. These import no words, so they stay small.
          { name: 'shared', test: /src[\\/](core[\\/][^\\/]+$|ui[\\/]|platform[\\/])/, minShareCount: 2 },
        ],
      },
    },
  },
}
