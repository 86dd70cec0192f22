import type { BuildEnvironmentOptions } from 'vite'

/** How the build is cut into files. one-page.ts then moves the first of them into the page. */
export const chunks: BuildEnvironmentOptions = {
  modulePreload: false,
  rolldownOptions: {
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
