import { createHash } from 'node:crypto'
import { existsSync, readFileSync } from 'node:fs'
import type { Plugin, Rolldown } from 'vite'

/** Where the page's script leaves what it exports, since no other script can import from inside a page. */
const EXPORTS = 'globalThis.fivefold'

/** Puts the first script and its styles inside index.html, so that the board costs one round trip. */
export function onePage(): Plugin {
  return {
    name: 'fivefold:one-page',
    apply: 'build',
    transformIndexHtml: {
      order: 'post',
      // Else Vite would list the page's own styles among those that lazy scripts must fetch.
      handler: (_, { chunk }) => void chunk?.viteMetadata?.importedCss.clear(),
    },
    generateBundle: {
      // By then Vite has written the page, and the lists of styles that each lazy script needs.
      order: 'post',
      handler(_, bundle) {
        const page = bundle['index.html']
        const entry = Object.values(bundle).find((file) => file.type === 'chunk' && file.isEntry)
        if (page?.type !== 'asset' || entry?.type !== 'chunk') throw new Error('The build has no first page.')
        const script = moveIntoPage(entry, Object.keys(bundle))
        const takeStyles = (_tag: string, name: string): string => {
          const styles = bundle[name]
          if (styles?.type !== 'asset') throw new Error(`The page asks for ${name}, which was not built.`)
          delete bundle[name]
          return `<style>${String(styles.source).trim()}</style>`
        }
        const html = withoutComments(String(page.source))
          .replace(/<script type="module".*?<\/script>\n/, '')
          .replace(/<link rel="stylesheet"[^>]*href="\.\/(.*?)">/g, takeStyles)
          // Last, so that the browser reads the rest while it downloads.
          .replace('</head>', () => `<script type="module">${script}</script>\n</head>`)
        page.source = withVersion(withSecurityPolicy(html))
      },
    },
  }
}

/** Returns the entry's code as the page runs it. Its file is left to pass the exports on to lazy scripts. */
function moveIntoPage(entry: Rolldown.OutputChunk, files: readonly string[]): string {
  if (entry.imports.length > 0)
    throw new Error(`The first script must be whole, but imports ${entry.imports}.`)
  const changing = entry.moduleIds.find(
    (id) => existsSync(id) && /^export let /m.test(readFileSync(id, 'utf8')),
  )
  if (changing) throw new Error(`${changing} has an "export let", whose changes no lazy script would see.`)
  const [, body = '', list = ''] = /^(.*)export\{([^{}]*)\};?\s*$/s.exec(entry.code) ?? []
  if (!body) throw new Error('The first script does not end in its list of exports.')
  if (/<\/script|<!--|[\0\r]/i.test(body))
    throw new Error('The first script holds text that HTML would alter.')
  const pairs = list.split(',').map((item) => item.split(' as '))
  const fields = pairs.map(([local, name = local]) => `${name}:${local}`)
  const copies = pairs.map(([local, name = local]) => `${local} as ${name}`)
  entry.code = `const{${fields}}=${EXPORTS};export{${copies}}`
  const fromPage = (path: string, name: string): string =>
    files.includes(`assets/${name}`) ? `./assets/${name}` : path
  return `${body.replace(/(?<=["'`])(?:\.\/)?([\w-]+\.\w+)(?=["'`])/g, fromPage)};${EXPORTS}={${fields}}`
}

function withoutComments(html: string): string {
  return html
    .replace(/\r/g, '')
    .replace(/^\s*\/\/.*\n/gm, '')
    .replace(/^ +/gm, '')
}

/** Allows the page's own scripts and styles by their hashes, and no request to another origin. */
function withSecurityPolicy(html: string): string {
  const hashes = (tag: string): string =>
    [...html.matchAll(new RegExp(`<${tag}[^>]*>(.*?)</${tag}>`, 'gs'))]
      .map(([, text = '']) => `'sha256-${createHash('sha256').update(text).digest('base64')}'`)
      .join(' ')
  const policy = `default-src 'self'; script-src 'self' ${hashes('script')}; style-src 'self' ${hashes('style')}; object-src 'none'; base-uri 'none'; form-action 'self'`
  return html.replace(
    /<meta charset.*?>/,
    `$&\n<meta http-equiv="Content-Security-Policy" content="${policy}">`,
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
