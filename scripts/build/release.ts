import type { HtmlTagDescriptor, Plugin } from 'vite'
import { readContact } from '../../src/pages/report/contact.ts'

type Environment = Readonly<Record<string, string | undefined>>

/** What whoever hosts the app may choose at build time. Each is empty when not set. */
export interface HostSettings {
  /** Where reports go: an email address, or an https address. */
  readonly contact: string
  /** Where the app will be served, ending in a slash. */
  readonly address: string
}

/** Throws an error that names the variable, if one is unusable. */
export function readHostSettings(environment: Environment): HostSettings {
  return {
    contact: checkedContact(environment.FIVEFOLD_CONTACT?.trim() ?? ''),
    address: checkedAddress(environment.FIVEFOLD_URL?.trim() ?? ''),
  }
}

function checkedContact(text: string): string {
  if (!text || readContact(text).kind !== 'none') return text
  throw new Error(
    `FIVEFOLD_CONTACT is "${text}". It must be an email address (you@example.org) or an https address (https://example.org/contact).`,
  )
}

function checkedAddress(text: string): string {
  if (!text) return ''
  const url = /^https?:\/\/\S+$/i.test(text) && URL.canParse(text) ? new URL(text) : undefined
  if (url && !url.search && !url.hash) return url.origin + url.pathname.replace(/(\/|\/index\.html)?$/, '/')
  throw new Error(
    `FIVEFOLD_URL is "${text}". It must be the address of the app's folder, such as https://example.org/fivefold/, with no ? or # part.`,
  )
}

/** Most chat apps show the picture only if its address is absolute. */
function previewPicture(address: string): HtmlTagDescriptor {
  return { tag: 'meta', attrs: { property: 'og:image', content: `${address}preview.png` }, injectTo: 'head' }
}

/** Hands the host's settings to the app, and to its link preview. */
export function release(environment: Environment): Plugin {
  let settings: HostSettings
  return {
    name: 'fivefold:release',
    config() {
      settings = readHostSettings(environment)
      return { define: { 'import.meta.env.FIVEFOLD_CONTACT': JSON.stringify(settings.contact) } }
    },
    transformIndexHtml: () => [previewPicture(settings.address)],
  }
}
