import type { ServerResponse } from 'node:http'
import { appFiles, listen } from '../serve.js'

const SUB_PATH = '/games/fivefold'

/** `path` is counted from the app's folder. */
type Answer = (response: ServerResponse, path: string) => void

export interface Host {
  /** Ends in a slash; add a route to it. */
  readonly url: string
  /** Swaps in another build, as a release would. */
  deploy(folder: string): void
  /** Spoils every path that matches, with a 500 unless told how. Undefined mends it. */
  fail(paths: RegExp | undefined, answer?: Answer): void
  stop(): Promise<void>
}

interface HostOptions {
  readonly headers?: Record<string, string>
  /** Compressing each file anew is much of the work of a first visit, and matters only where bytes are counted. */
  readonly compresses?: boolean
}

/** Serves a build on this machine, under a sub-path as many hosts would. */
export async function hostBuild(
  folder: string,
  { headers = {}, compresses = true }: HostOptions = {},
): Promise<Host> {
  let files = appFiles(folder)
  let fault: { paths: RegExp; answer: Answer } | undefined
  const { server, port } = await listen(
    (request, response) => {
      const path = request.url ?? ''
      // As some hosts do, it serves the folder's page without a redirect to its last slash.
      if (!path.startsWith(`${SUB_PATH}/`) && path.split('?')[0] !== SUB_PATH)
        return void response.writeHead(404).end()
      request.url = path.slice(SUB_PATH.length).replace(/^\/?/, '/')
      if (!compresses) delete request.headers['accept-encoding']
      for (const [name, value] of Object.entries(headers)) response.setHeader(name, value)
      if (fault?.paths.test(path)) fault.answer(response, request.url)
      else files(request, response)
    },
    0,
    '127.0.0.1',
  )
  return {
    url: `http://127.0.0.1:${port}${SUB_PATH}/`,
    deploy(next) {
      files = appFiles(next)
    },
    fail(paths, answer = (response) => response.writeHead(500).end()) {
      fault = paths && { paths, answer }
    },
    stop: () =>
      new Promise((resolve) => {
        server.close(() => resolve())
        server.closeAllConnections()
      }),
  }
}
