import { defineConfig } from 'vitest/config'
import { packedWords } from './scripts/words/vite-plugin.ts'

export default defineConfig({
  base: './',
  plugins: [packedWords()],
  worker: { format: 'es', plugins: () => [packedWords()] },
  test: { testTimeout: 60_000 },
})
