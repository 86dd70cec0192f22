import type { Plugin } from 'vite'

/**
 * Asks V8 to compile the first script whole as it arrives, off the main thread, and not each function at its first
 * call. The comment must be the first line, and Vite puts its list of preloads above any `banner`.
 */
export function compileHint(): Plugin {
  return {
    name: 'fivefold:compile-hint',
    generateBundle: {
      order: 'post',
      handler(_, bundle) {
        for (const file of Object.values(bundle))
          if (file.type === 'chunk' && file.isEntry) file.code = `//# allFunctionsCalledOnLoad\n${file.code}`
      },
    },
  }
}
