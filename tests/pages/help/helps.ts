const FIGURES = import.meta.glob('../../../src/text/*/help/strategy-figures.json', {
  eager: true,
  import: 'default',
})
const MODULES = import.meta.glob('../../../src/text/*/help/{mistakes,worked-puzzle}.ts', { eager: true })

/** What each language's Help teaches with. */
export const HELPS = Object.entries(FIGURES).map(([path, figures]) => ({
  language: path.split('/').at(-3),
  figures,
  ...MODULES[path.replace('strategy-figures.json', 'mistakes.ts')],
  ...MODULES[path.replace('strategy-figures.json', 'worked-puzzle.ts')],
}))
