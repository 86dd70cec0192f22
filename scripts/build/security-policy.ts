import { createHash } from 'node:crypto'
import type { Plugin } from 'vite'

/** Shrinks the inline theme script, and writes a Content-Security-Policy that allows it by its hash. */
export function securityPolicy(): Plugin {
  return {
    name: 'fivefold:security-policy',
    apply: 'build',
    transformIndexHtml: {
      order: 'post',
      handler(source) {
        const html = source
          .replace(/\r/g, '')
          .replace(/^\s*\/\/.*\n/gm, '')
          .replace(/^ +/gm, '')
        const hashes = [...html.matchAll(/<script>(.*?)<\/script>/gs)].map(
          ([, script = '']) => `'sha256-${createHash('sha256').update(script).digest('base64')}'`,
        )
        const policy = `default-src 'self'; script-src 'self' ${hashes.join(' ')}; object-src 'none'; base-uri 'none'; form-action 'self'`
        return html.replace(
          /<meta charset.*?>/,
          `$&\n<meta http-equiv="Content-Security-Policy" content="${policy}">`,
        )
      },
    },
  }
}
