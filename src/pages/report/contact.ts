/** Where reports go, as whoever built this copy of the app set it. */
export type Contact =
  { kind: 'email'; address: string } | { kind: 'web'; url: string; host: string } | { kind: 'none' }

/** Some mail programs cut a longer link short, or ignore it. */
const MAX_MAIL_LINK = 2000

export function readContact(setting = ''): Contact {
  const text = setting.trim()
  const address = text.replace(/^mailto:/i, '')
  if (/^[\w.+'-]+@[\w-]+(\.[\w-]+)+$/.test(address)) return { kind: 'email', address }
  try {
    const { protocol, href, host } = new URL(text)
    return protocol === 'https:' ? { kind: 'web', url: href, host } : { kind: 'none' }
  } catch {
    return { kind: 'none' }
  }
}

/** A link that starts an email. A body too long for it is left out whole, to be pasted in. */
export function mailLink(address: string, subject: string, body: string): { href: string; hasBody: boolean } {
  // A mail link reads "+" as itself, not as a space.
  const link = (fields: Record<string, string>): string =>
    `mailto:${address}?${String(new URLSearchParams(fields)).replaceAll('+', '%20')}`
  const whole = link({ subject, body: body.replace(/\r?\n/g, '\r\n') })
  const hasBody = whole.length <= MAX_MAIL_LINK
  return { href: hasBody ? whole : link({ subject }), hasBody }
}
