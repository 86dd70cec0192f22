import { listen } from '../serve.js'

/** The little that tests ask of a browser that Playwright cannot drive. One window, one fresh profile. */
export interface Engine {
  readonly version: string
  goto(url: string): Promise<void>
  reload(): Promise<void>
  /** Runs an expression in the page, and waits if it is a promise. */
  evaluate(expression: string): Promise<unknown>
  /** Real key presses. A line break is Enter. */
  type(text: string): Promise<void>
  click(selector: string): Promise<void>
  resize(width: number, height: number): Promise<void>
  screenshot(): Promise<Uint8Array>
  close(): Promise<void>
}

/** A proxy that passes nothing on, so that a browser's own background requests never leave this machine. */
export async function deadEndProxy(): Promise<{ port: number; close(): void }> {
  // With no `connect` listener, Node drops the tunnels that https asks for.
  const { server, port } = await listen((_, response) => response.writeHead(502).end(), 0, '127.0.0.1')
  return { port, close: () => server.close().closeAllConnections() }
}
