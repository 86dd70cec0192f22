import { type ChildProcess, spawn } from 'node:child_process'

/** Starts Xvfb, adds it to `started`, and returns the display's name. Xvfb picks a free one itself. */
export function startScreen(started: ChildProcess[]): Promise<string> {
  const screen = spawn('Xvfb', ['-displayfd', '1', '-screen', '0', '1400x1100x24', '-nolisten', 'tcp'], {
    stdio: ['ignore', 'pipe', 'ignore'],
  })
  started.push(screen)
  return new Promise((resolve, reject) => {
    screen.stdout.once('data', (number) => resolve(`:${String(number).trim()}`))
    screen.once('error', reject).once('exit', () => reject(new Error('Xvfb did not start.')))
  })
}
