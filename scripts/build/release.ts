import { readFileSync } from 'node:fs'
import type { HtmlTagDescriptor, Plugin } from 'vite'

type Environment = Readonly<Record<string, string | undefined>>

/** What whoever hosts the app may choose at build time. Each is empty when not set. */
export interface HostSettings {
  /** Where reports go: a bare email address, or an https address. */
  readonly contact: string
  /** Where the app will be served, ending in a slash. */
  readonly address: string
}

const EMAIL = /^[\w.+'-]+@[a-z\d-]+(\.[a-z\d-]+)+$/i

/** Throws an error that names the variable, if one is unusable. */
export function readHostSettings(environment: Environment): HostSettings {
  return {
    contact: readContact(environment.FIVEFOLD_CONTACT?.trim() ?? ''),
    address: readAddress(environment.FIVEFOLD_URL?.trim() ?? ''),
  }
}

function readContact(text: string): string {
  const email = text.replace(/^mailto:/i, '')
  if (!text || EMAIL.test(email)) return email
  const url = webAddress(text)
  if (url?.protocol === 'https:') return url.href
  throw new Error(
    `FIVEFOLD_CONTACT is "${text}". It must be an email address (you@example.org) or an https address (https://example.org/contact).`,
  )
}

function readAddress(text: string): string {
  if (!text) return ''
  const url = webAddress(text)
  if (url && !url.search && !url.hash) return url.origin + url.pathname.replace(/(\/|\/index\.html)?$/, '/')
  throw new Error(
    `FIVEFOLD_URL is "${text}". It must be the address of the app's folder, such as https://example.org/fivefold/, with no ? or # part.`,
  )
}

function webAddress(text: string): URL | undefined {
  const url = /^https?:\/\/\S+$/i.test(text) && URL.canParse(text) ? new URL(text) : undefined
  return url?.username || url?.password ? undefined : url
}

/** Most chat apps show the picture only if its address is absolute. */
export function previewTags(address: string): HtmlTagDescriptor[] {
  const properties = { 'og:image': `${address}preview.png`, ...(address && { 'og:type': 'website' }) }
  return Object.entries(properties).map(([property, content]) => ({
    tag: 'meta',
    attrs: { property, content },
    injectTo: 'head',
  }))
}

/** Hands the version and the host's settings to the app, and to its link preview. */
export function release(environment: Environment): Plugin {
  let settings: HostSettings
  return {
    name: 'fivefold:release',
    config() {
      settings = readHostSettings(environment)
      const { version } = JSON.parse(readFileSync(new URL('../../package.json', import.meta.url), 'utf8'))
      return {
        define: {
          'import.meta.env.FIVEFOLD_CONTACT': JSON.stringify(settings.contact),
          'import.meta.env.FIVEFOLD_VERSION': JSON.stringify(version),
        },
      }
    },
    transformIndexHtml: () => previewTags(settings.address),
  }
}
