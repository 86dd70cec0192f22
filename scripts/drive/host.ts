import { appFiles, listen } from '../serve.js'

const SUB_PATH = '/games/fivefold'

export interface Host {
  /** Ends in a slash; add a route to it. */
  readonly url: string
  /** Swaps in another build, as a release would. */
  deploy(folder: string): void
  /** Answers 500 for every path that matches, as a broken download would. Undefined mends it. */
  fail(paths: RegExp | undefined): void
  stop(): Promise<void>
}

/** Serves a build on this machine, under a sub-path as many hosts would. */
export async function hostBuild(folder: string): Promise<Host> {
  let files = appFiles(folder)
  let failing: RegExp | undefined
  const { server, port } = await listen(
    (request, response) => {
      const path = request.url ?? ''
      if (!path.startsWith(`${SUB_PATH}/`)) return void response.writeHead(404).end()
      if (failing?.test(path)) return void response.writeHead(500).end()
      request.url = path.slice(SUB_PATH.length)
      files(request, response)
    },
    0,
    '127.0.0.1',
  )
  return {
    url: `http://127.0.0.1:${port}${SUB_PATH}/`,
    deploy(next) {
      files = appFiles(next)
    },
    fail(paths) {
      failing = paths
    },
    stop: () =>
      new Promise((resolve) => {
        server.close(() => resolve())
        server.closeAllConnections()
      }),
  }
}
