import { createHash } from 'node:crypto'
import { readFileSync } from 'node:fs'
import { minifySync, type Plugin, type Rolldown } from 'vite'
import { splitEntry } from './split-entry.ts'

/** Called by each lazy script with its styles, which several may share. The policy would refuse a `<style>`. */
const ADD_STYLES = `globalThis.addStyles=(name,text)=>{if(addStyles[name])return;const sheet=addStyles[name]=new CSSStyleSheet;sheet.replaceSync(text);document.adoptedStyleSheets.push(sheet)};`

/**
 * Puts the first script and its styles inside index.html, so that the board costs one round trip, and each
 * lazy script's styles inside that script, so that the page need not list them.
 */
export function onePage(): Plugin {
  return {
    name: 'fivefold:one-page',
    apply: 'build',
    configResolved(config) {
      // These wrap each import() in code that fetches its styles.
      const others = config.plugins.filter(({ name }) => !/(build-import|import-analysis-build)/.test(name))
      Object.assign(config, { plugins: others })
    },
    // Files are named before they are rewritten here, and one name must never stand for two contents.
    augmentChunkHash: () =>
      ['one-page.ts', 'split-entry.ts'].map((name) => readFileSync(new URL(name, import.meta.url))).join(),
    generateBundle: {
      order: 'post',
      handler(_, bundle) {
        const page = bundle['index.html']
        const scripts = Object.values(bundle).filter((file) => file.type === 'chunk')
        const entry = scripts.find(({ isEntry }) => isEntry)
        if (page?.type !== 'asset' || !entry) throw new Error('The build has no first page.')
        const stylesOf = ({ viteMetadata }: Rolldown.OutputChunk): [name: string, text: string][] =>
          [...(viteMetadata?.importedCss ?? [])].map((name) => {
            const file = bundle[name]
            if (file?.type !== 'asset') throw new Error(`${name} was not built.`)
            return [name, String(file.source).trim()]
          })

        const [code, words] = moveIntoPage(entry, Object.keys(bundle))
        const styles = stylesOf(entry).map(([, text]) => text)
        const html = shrunk(String(page.source))
          .replace(/<script type="module".*?<\/script>|<link rel="stylesheet".*?>/g, '')
          // Last, so that the browser reads the rest while these download.
          .replace('</head>', () => `${code}<style>${styles.join('')}</style>${words}</head>`)
        page.source = withVersion(withSecurityPolicy(html))

        for (const lazy of scripts.filter((each) => each !== entry)) {
          const calls = stylesOf(lazy).map((style) => `addStyles(...${JSON.stringify(style)});`)
          if (calls.length > 0)
            lazy.code = `import"./${entry.fileName.replace('assets/', '')}";${calls.join('')}${lazy.code}`
        }
        for (const name of Object.keys(bundle)) if (name.endsWith('.css')) delete bundle[name]
      },
    },
  }
}

/** Returns the entry as the page's script tags. Its file is left with what only lazy scripts need. */
function moveIntoPage(entry: Rolldown.OutputChunk, files: readonly string[]): [code: string, words: string] {
  if (entry.imports.length > 0)
    throw new Error(`The first script must be whole, but imports ${entry.imports}.`)
  const { page, rest } = splitEntry(entry.code)
  if (/<\/script|<!--|[\0\r]/i.test(page))
    throw new Error('The first script holds text that HTML would alter.')
  entry.code = ADD_STYLES + rest
  const fromPage = (path: string, name: string): string =>
    files.includes(`assets/${name}`) ? `./assets/${name}` : path
  const moved = page.replace(/(?<=["'`])(?:\.\/)?([\w-]+\.\w+)(?=["'`])/g, fromPage)
  // Every lazy script imports the entry's file, which would otherwise cost a round trip after its own.
  const importBoth = `const importLazy=path=>(import("./${entry.fileName}").catch(()=>{}),import(path));`
  return withWordsLast(importBoth + moved.replace(/\bimport(?=\(["'`]\.\/assets)/g, 'importLazy'))
}

/**
 * The browser compiles the code while the packed words are still downloading, and the hint has it compile every
 * function then, not at its first call. Words and code also gzip better apart, as their letters differ.
 */
function withWordsLast(script: string): [code: string, words: string] {
  const lists: string[] = []
  const code = script.replace(/(["'`])([A-Za-z.]{1000,})\1/g, (_, __, list: string) => {
    const id = `words${lists.length}`
    lists.unshift(`<script type="text/plain" id="${id}">${list}</script>`)
    return `document.getElementById("${id}").text`
  })
  return [`<script type="module">//# allFunctionsCalledOnLoad\n${code}</script>`, lists.join('')]
}

function shrunk(html: string): string {
  return html
    .replace(/(?<=<script>).*?(?=<\/script>)/s, (script) => minifySync('early.js', script).code)
    .replace(/>\s+</g, '><')
}

/** Allows the page's own scripts and styles by their hashes, and no request to another origin. */
function withSecurityPolicy(html: string): string {
  const hashes = (tag: string): string =>
    [...html.matchAll(new RegExp(`<${tag}(?: type="module")?>(.*?)</${tag}>`, 'gs'))]
      .map(([, text = '']) => `'sha256-${createHash('sha256').update(text).digest('base64')}'`)
      .join(' ')
  const policy = `default-src 'self'; script-src 'self' ${hashes('script')}; style-src 'self' ${hashes('style')}; object-src 'none'; base-uri 'none'; form-action 'self'`
  return html.replace(
    /<meta charset.*?>/,
    `$&<meta http-equiv="Content-Security-Policy" content="${policy}">`,
  )
}

/** Every lazy file's name is a hash that leads back to the page, so the page's own hash names the whole build. */
function withVersion(html: string): string {
  const version = createHash('sha256').update(html).digest('hex').slice(0, 16)
  return html.replace('<html', `<html data-build="${version}"`)
}

export function versionOf(html: string): string {
  const version = /data-build="(\w+)"/.exec(html)?.[1]
  if (!version) throw new Error('The page has no version.')
  return version
}
