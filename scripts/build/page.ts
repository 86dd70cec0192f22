import { createHash } from 'node:crypto'
import type { Plugin, Rolldown } from 'vite'

/** Modules that today's Guess imports only once it knows its language, which each id holds. */
const FIRST_IN_LANGUAGE = [
  /\/src\/text\/(\w+)\/first\.ts$/,
  /\/src\/words\/data\/(\w+)\/5\/guess-schedule\.txt/,
]

/** Fills in what index.html can only know once the app is built: preloads, security policy and version. */
export function page(): Plugin {
  return {
    name: 'fivefold:page',
    apply: 'build',
    transformIndexHtml: {
      order: 'post',
      handler(html, { bundle = {} }) {
        const filled = html
          .replace('<!-- security policy -->', securityPolicy(html))
          .replace('<!-- preloads -->', preloads(bundle))
        // Each file's name is a hash of its content, so this one hash names the whole build.
        const version = createHash('sha256')
          .update(filled + Object.keys(bundle).sort())
          .digest('hex')
        return filled.replace('<html', `<html data-build="${version.slice(0, 16)}"`)
      },
    },
  }
}

export function versionOf(html: string): string {
  const version = /data-build="(\w+)"/.exec(html)?.[1]
  if (!version) throw new Error('The page has no version.')
  return version
}

/** Allows the page's inline script by its hash, and no request to another origin. */
function securityPolicy(html: string): string {
  const [, script = ''] = /<script>(.*?)<\/script>/s.exec(html) ?? []
  // A browser hashes the script after it has turned CRLF into LF.
  const hash = createHash('sha256').update(script.replaceAll('\r\n', '\n')).digest('base64')
  const policy = `default-src 'self'; script-src 'self' 'sha256-${hash}'; object-src 'none'; base-uri 'none'; form-action 'self'`
  return `<meta http-equiv="Content-Security-Policy" content="${policy}">`
}

/** A template of links for each language. The page's script uses one, which saves a round trip. */
function preloads(bundle: Rolldown.OutputBundle): string {
  const chunks = Object.values(bundle).filter((file) => file.type === 'chunk')
  const files = new Map<string, Set<string>>()
  for (const { facadeModuleId, fileName, imports } of chunks) {
    const [language] = FIRST_IN_LANGUAGE.flatMap((id) => id.exec(facadeModuleId ?? '')?.[1] ?? [])
    if (language) files.set(language, new Set([...(files.get(language) ?? []), fileName, ...imports]))
  }
  const link = (file: string): string => `<link rel="modulepreload" href="./${file}">`
  return [...files]
    .map(([language, names]) => `<template lang="${language}">${[...names].map(link).join('')}</template>`)
    .join('')
}
