import { createHash } from 'node:crypto'
import { readdirSync } from 'node:fs'
import { join } from 'node:path'
import type { Plugin, Rolldown } from 'vite'

/** Modules that today's Guess imports only once it knows its languages. Each id holds its language. */
const FIRST_IN_LANGUAGE = {
  text: /\/src\/text\/(\w+)\/first\.ts$/,
  words: /\/src\/words\/data\/(\w+)\/5\/guess-schedule\.txt/,
}

/** Tells index.html which languages the interface has: those with a folder in src/text. */
export function textLanguages(): Plugin {
  return {
    name: 'fivefold:text-languages',
    config({ root = '.' }) {
      const folders = readdirSync(join(root, 'src/text'), { withFileTypes: true })
      const codes = folders.filter((entry) => entry.isDirectory()).map(({ name }) => name)
      return { define: { 'import.meta.env.TEXT_LANGUAGES': JSON.stringify(codes.join(' ')) } }
    },
  }
}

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

/** A template of links for each language's text and words. The page's script uses two, which saves a round trip. */
function preloads(bundle: Rolldown.OutputBundle): string {
  const link = (file: string): string => `<link rel="modulepreload" href="./${file}">`
  return Object.values(bundle)
    .filter((file) => file.type === 'chunk')
    .flatMap(({ facadeModuleId, fileName }) =>
      Object.entries(FIRST_IN_LANGUAGE).flatMap(([part, id]) => {
        const language = id.exec(facadeModuleId ?? '')?.[1]
        if (!language) return []
        return `<template data-${part}="${language}">${withImports(fileName, bundle).map(link).join('')}</template>`
      }),
    )
    .join('')
}

/** A file, and all that it imports, however indirectly. */
function withImports(fileName: string, bundle: Rolldown.OutputBundle): string[] {
  const files = new Set([fileName])
  for (const name of files) {
    const file = bundle[name]
    if (file?.type === 'chunk') for (const imported of file.imports) files.add(imported)
  }
  return [...files]
}
