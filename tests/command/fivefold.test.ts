import { spawn, spawnSync } from 'node:child_process'
import { randomBytes } from 'node:crypto'
import { once } from 'node:events'
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  readlinkSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs'
import { connect } from 'node:net'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { afterAll, beforeAll, expect, onTestFinished, test } from 'vitest'
import { listen } from '../../scripts/serve.js'

const { bin, files, version } = JSON.parse(readFileSync('package.json', 'utf8'))
const PAGE = `<title>Fivefold</title>${'<p>'.repeat(200)}`
let installed: string

/** Only what package.json says to pack, so that a forgotten file fails here. A small page stands in for the build. */
function install() {
  const folder = mkdtempSync(join(tmpdir(), 'fivefold installed '))
  for (const path of ['package.json', ...files]) if (path !== 'dist') cpSync(path, join(folder, path))
  symlinkSync(resolve('node_modules'), join(folder, 'node_modules'), 'junction')
  return folder
}

beforeAll(() => {
  installed = install()
  mkdirSync(join(installed, 'dist/assets'), { recursive: true })
  writeFileSync(join(installed, 'dist/index.html'), PAGE)
  writeFileSync(join(installed, 'dist/assets/code.js'), '1')
})
afterAll(() => rmSync(installed, { recursive: true }))

const run = (flags, folder = installed) =>
  spawnSync(process.execPath, [join(folder, bin.fivefold), ...flags], { encoding: 'utf8', timeout: 30_000 })

async function serve(...flags) {
  const command = spawn(process.execPath, [join(installed, bin.fivefold), ...flags], { cwd: tmpdir() })
  onTestFinished(() => void command.kill())
  const said = await new Promise((resolve, reject) => {
    command.stdout.once('data', (data) => resolve(String(data)))
    command.stderr.once('data', (data) => reject(new Error(String(data))))
  })
  return { pid: command.pid, said, url: /http:\S+/.exec(said)[0] }
}

test('the command prints a localhost address, and serves the app there from any folder', async () => {
  const { url } = await serve('--port', '0')
  expect(url).toMatch(/^http:\/\/localhost:\d+\/$/)
  const page = await fetch(url)
  expect(await page.text()).toBe(PAGE)
  expect(page.headers.get('Content-Encoding')).toBe('gzip')
  expect(page.headers.get('Cache-Control')).toBe('no-cache')
  expect((await fetch(`${url}assets/code.js`)).headers.get('Cache-Control')).toContain('immutable')
})

test('nothing outside the build is served, and an odd request does not stop the server', async () => {
  const { url } = await serve('--port=0', '--host=127.0.0.1')
  expect(url).toContain('//127.0.0.1:')
  for (const path of ['assets/gone.js', 'package.json', '..%2Fpackage.json', '%E0%A4%A', '%00'])
    expect((await fetch(url + path)).status, path).toBe(404)
  expect(await (await fetch(url, { headers: { Range: 'bytes=9-2' } })).text()).toBe(PAGE)
})

test.runIf(existsSync('/proc/self/fd'))('a download that is cut off leaves no file open', async () => {
  // Too large for the system's buffers to take whole.
  writeFileSync(join(installed, 'dist/assets/large.js'), randomBytes(16e6))
  const { pid, url } = await serve('--port=0', '--host=127.0.0.1')
  for (const encoding of ['gzip', 'identity']) {
    const request = `GET /assets/large.js HTTP/1.1\r\nHost: here\r\nAccept-Encoding: ${encoding}\r\n\r\n`
    for (const requests of [1, 1, 3]) {
      const socket = connect(Number(new URL(url).port), '127.0.0.1')
      socket.write(request.repeat(requests))
      await once(socket, 'data')
      socket.destroy()
    }
  }
  const openFiles = () =>
    readdirSync(`/proc/${pid}/fd`).map((entry) => readlinkSync(`/proc/${pid}/fd/${entry}`))
  await expect
    .poll(() => openFiles().filter((path) => path.endsWith('large.js')), { timeout: 10_000 })
    .toEqual([])
  expect(await (await fetch(url)).text()).toBe(PAGE)
})

test('a port that was asked for and is busy is named, and no other is taken', async () => {
  const { server, port } = await listen(() => undefined, 0, '127.0.0.1')
  onTestFinished(() => void server.close())
  const { status, stderr } = run(['--host', '127.0.0.1', '--port', String(port)])
  expect(stderr).toContain(`Port ${port} is already in use`)
  expect(status).toBe(1)
})

test('a second server moves on from the default port, and warns that its history is separate', async () => {
  const one = await serve()
  const two = await serve()
  expect(two.url).not.toBe(one.url)
  expect(two.said).toContain('separate history')
  expect(await (await fetch(two.url)).text()).toBe(PAGE)
})

test.for([
  ['--port abc', '--port must be a whole number from 0 to 65535, not "abc"'],
  ['--port 65536', 'not "65536"'],
  ['--port -1', 'not "-1"'],
  ['--port 80.5', 'not "80.5"'],
  ['--port', '--port needs a value'],
  ['--host --port 0', '--host needs a value'],
  ['--host=', '--host needs a value'],
  ['--prot 80', '--prot is not an option'],
  ['8080', '"8080" is not an option'],
])('"fivefold %s" is refused with its cause', ([flags, cause]) => {
  const { status, stderr } = run(flags.split(' '))
  expect(stderr).toContain(cause)
  expect(stderr).toContain('Usage: fivefold [--port N] [--host H]')
  expect(status).toBe(2)
})

test('--help and --version answer and end', () => {
  expect(run(['--help'])).toMatchObject({ status: 0, stdout: expect.stringContaining('--host H') })
  expect(run(['--version'])).toMatchObject({ status: 0, stdout: `${version}\n` })
})

test('without a build, the command says how to get one', () => {
  const unbuilt = install()
  onTestFinished(() => rmSync(unbuilt, { recursive: true }))
  expect(run(['--port', '0'], unbuilt)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('npm start'),
  })
})
