#!/usr/bin/env node
// Plain JavaScript, since the installed package runs it as it stands.
import { existsSync, readFileSync } from 'node:fs'
import { isIPv6 } from 'node:net'
import { networkInterfaces } from 'node:os'
import { fileURLToPath } from 'node:url'
import { parseArgs } from 'node:util'
import { appFiles, listen } from './serve.js'

const DEFAULT_PORT = 5555
const PORTS_TO_TRY = 20

const USAGE = `Usage: fivefold [--port N] [--host H]

Serves Fivefold, and prints its address.

  --port N     The port, or 0 for any free one. Default: ${DEFAULT_PORT}, or the next free one.
  --host H     The name or address to listen on. Default: localhost, this computer only.
               0.0.0.0 opens it to your network.
  --version    Prints the version.
  --help       Prints this.

A browser keeps a separate history for each address, so come back to the same one.`

/**
 * @param {string} message
 * @param {number} status
 * @returns {never}
 */
function fail(message, status = 1) {
  console.error(`fivefold: ${message}`)
  process.exit(status)
}

/**
 * @param {string} message
 * @returns {never}
 */
function failUsage(message) {
  fail(`${message}\n${USAGE.split('\n')[0]}`, 2)
}

/** @returns {{ port: number | undefined, host: string, help: boolean, version: boolean }} */
function readOptions() {
  const { values, tokens } = parseArgs({
    options: {
      port: { type: 'string', short: 'p' },
      host: { type: 'string' },
      help: { type: 'boolean', short: 'h' },
      version: { type: 'boolean', short: 'v' },
    },
    // Checked below instead, in plainer words.
    strict: false,
    tokens: true,
  })
  for (const token of tokens) {
    if (token.kind === 'positional') failUsage(`"${token.value}" is not an option.`)
    if (token.kind !== 'option' || token.name === 'help' || token.name === 'version') continue
    if (token.name !== 'port' && token.name !== 'host') failUsage(`${token.rawName} is not an option.`)
    if (!token.value?.trim() || token.value.startsWith('--')) failUsage(`${token.rawName} needs a value.`)
  }
  const { port, host = 'localhost', help, version } = values
  if (port !== undefined && !(/^\d+$/.test(String(port)) && Number(port) <= 65535))
    failUsage(`--port must be a whole number from 0 to 65535, not "${port}".`)
  return {
    port: port === undefined ? undefined : Number(port),
    host: String(host).replace(/^\[(.*)\]$/, '$1'),
    help: help !== undefined,
    version: version !== undefined,
  }
}

/**
 * @param {import('node:http').RequestListener} files
 * @param {number | undefined} wanted
 * @param {string} host
 * @returns {Promise<number>} The port taken.
 */
async function serve(files, wanted, host) {
  for (let port = wanted ?? DEFAULT_PORT; ; port++) {
    try {
      return (await listen(files, port, host)).port
    } catch (error) {
      const { code, message } = /** @type {NodeJS.ErrnoException} */ (error)
      if (code === 'EACCES') fail(`You may not use port ${port}. Choose one from 1024 up with --port.`)
      if (code === 'EADDRNOTAVAIL' || code === 'ENOTFOUND' || code === 'EAI_AGAIN')
        fail(`"${host}" is not a name or address of this computer. Try --host localhost or --host 0.0.0.0.`)
      if (code !== 'EADDRINUSE') fail(`Cannot listen on ${host}, port ${port}: ${message}`)
      if (wanted !== undefined || port >= DEFAULT_PORT + PORTS_TO_TRY)
        fail(`Port ${port} is already in use. Stop what is using it, or choose another with --port.`)
    }
  }
}

/**
 * @param {string} host
 * @param {number} port
 * @returns {string[]}
 */
function addressLines(host, port) {
  const link = (/** @type {string} */ name) => `http://${isIPv6(name) ? `[${name}]` : name}:${port}/`
  const isEverywhere = host === '0.0.0.0' || host === '::'
  const lines = [`Fivefold is at ${link(isEverywhere ? 'localhost' : host)}`]
  for (const each of isEverywhere ? Object.values(networkInterfaces()).flat() : [])
    if (each?.family === 'IPv4' && !each.internal) lines.push(`On your network: ${link(each.address)}`)
  if (!/^(localhost|127\.[\d.]+|::1)$/.test(host))
    lines.push('Other devices can play there, but installing and offline play need an https address.')
  return lines
}

const options = readOptions()
if (options.help) console.log(USAGE)
else if (options.version)
  console.log(JSON.parse(readFileSync(new URL('../package.json', import.meta.url), 'utf8')).version)
else {
  const folder = fileURLToPath(new URL('../dist/', import.meta.url))
  if (!existsSync(`${folder}index.html`))
    fail('The app has not been built. In a checkout, run npm start; else install again with scripts allowed.')
  const port = await serve(appFiles(folder), options.port, options.host)
  const lines = addressLines(options.host, port)
  if (options.port === undefined && port !== DEFAULT_PORT)
    lines.push(
      `Port ${DEFAULT_PORT} is in use. A browser keeps a separate history for each port, so rounds played there do not show here.`,
    )
  console.log([...lines, 'Press Ctrl+C to stop.'].join('\n'))
}
