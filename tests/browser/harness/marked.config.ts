import { fileURLToPath } from 'node:url'
import { mergeConfig } from 'vite'
import config from '../../../vite.config.ts'

const MARKER = fileURLToPath(new URL('marked-text.ts', import.meta.url))

/** The app's own build, but each feature's text is marked as it is loaded. */
export default mergeConfig(config, {
  plugins: [
    {
      name: 'marked-text',
      enforce: 'pre',
      transform(code, id) {
        if (!id.endsWith('/src/text/text.ts')) return undefined
        const marking =
          'new Proxy({}, { set: (all, feature, text) => Reflect.set(all, feature, marked(text)) })'
        // English's files are loaded, but the styles must take it for another language.
        const relabel = "document.documentElement.lang = 'en-XA'"
        return `import { marked } from ${JSON.stringify(MARKER)}\n${code.replace('{} as Text', marking)}\n${relabel}`
      },
    },
  ],
})
