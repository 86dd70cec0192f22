import { createServer } from 'node:http'
import compression from '@polka/compression'
import sirv from 'sirv'

/**
 * Answers requests from a built app's folder.
 * @param {string} folder
 * @returns {import('node:http').RequestListener}
 */
export function appFiles(folder) {
  const compress = compression({ threshold: 256, level: 9 })
  const files = sirv(folder, {
    // Looks on disk for each request, so that a new build is served without a restart.
    dev: true,
    etag: true,
    setHeaders(response, path) {
      // Files in assets/ have their content's hash for a name; the others must be asked for each time.
      response.setHeader(
        'Cache-Control',
        path.startsWith('/assets/') ? 'max-age=31536000, immutable' : 'no-cache',
      )
      response.setHeader('X-Content-Type-Options', 'nosniff')
    },
  })
  return (request, response) => {
    // No file here is worth fetching in parts, and sirv throws on a range that runs backwards.
    delete request.headers.range
    closeFileWith(request, response)
    compress(request, response, () => files(request, response))
  }
}

/**
 * sirv pipes a file into the response, and a pipe leaves its source open when a download is cut off.
 * @type {import('node:http').RequestListener}
 */
function closeFileWith(request, response) {
  /** @type {import('node:stream').Readable | undefined} */
  let file
  response.on('pipe', (source) => {
    // A file that a new build has just replaced must not take the server down.
    file = source.on('error', () => response.destroy())
  })
  response.on('close', () => file?.destroy())
  // A response that was still waiting its turn on the connection never closes.
  request.on('error', () => file?.destroy())
}

/**
 * @param {import('node:http').RequestListener} listener
 * @param {number} port 0 takes any free one.
 * @param {string} host
 * @returns {Promise<{ server: import('node:http').Server, port: number }>}
 */
export function listen(listener, port, host) {
  return new Promise((resolve, reject) => {
    const server = createServer(listener).on('error', reject)
    server.listen(port, host, () => {
      const address = server.address()
      resolve({ server, port: typeof address === 'object' && address ? address.port : port })
    })
  })
}
