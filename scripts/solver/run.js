// Runs bench.ts as one bundle, as the worker is: tsx would take longer to start than the search takes to run.
import '../setup/dependencies.js'
import { createRequire } from 'node:module'
import { fileURLToPath } from 'node:url'
import { compileFunction } from 'node:vm'

// Required only now, as the import above may just have installed it.
const require = createRequire(import.meta.url)

if (!process.exitCode) {
  /** @type {typeof import('esbuild')} */
  const esbuild = require('esbuild')
  const { outputFiles } = await esbuild.build({
    entryPoints: [fileURLToPath(new URL('bench.ts', import.meta.url))],
    bundle: true,
    write: false,
    platform: 'node',
    // Only the reader of the word lists asks where it is.
    define: { 'import.meta.url': JSON.stringify(new URL('../words/read.ts', import.meta.url).href) },
  })
  await esbuild.stop()
  compileFunction(outputFiles[0]?.text ?? '', ['require'], { filename: 'bench.ts (bundled)' })(require)
}
