// Node has no FileReader. This follows the Encoding Standard's "decode"; tests/browser/backup.test.ts tries the real one.
const MARKS = { fffe: 'utf-16le', feff: 'utf-16be' }

globalThis.FileReader ??= class {
  async readAsText(blob) {
    const bytes = Buffer.from(await blob.arrayBuffer())
    this.result = new TextDecoder(MARKS[bytes.toString('hex', 0, 2)]).decode(bytes)
    this.onload()
  }
}
