import { deflateRawSync } from 'node:zlib'

function fields(...sized) {
  return Buffer.concat(
    sized.map(([bytes, value]) => {
      const field = Buffer.alloc(bytes)
      field.writeUIntLE(value, 0, bytes)
      return field
    }),
  )
}

/** A zip of `{ name, text }`. An entry may declare another `size`, or be `packed` as bytes that do not unpack. */
export function zipOf(entries) {
  const [files, directory] = [[], []]
  for (const { name, text = '', size = Buffer.byteLength(text), packed = deflateRawSync(text) } of entries) {
    const title = Buffer.from(name)
    const offset = Buffer.concat(files).length
    const facts = fields(
      [2, 20],
      [2, 0x800],
      [2, 8],
      [4, 0],
      [4, 0],
      [4, packed.length],
      [4, size],
      [2, title.length],
      [2, 0],
    )
    files.push(fields([4, 0x04034b50]), facts, title, packed)
    directory.push(fields([4, 0x02014b50], [2, 20]), facts, fields([6, 0], [4, 0], [4, offset]), title)
  }
  const [body, list] = [Buffer.concat(files), Buffer.concat(directory)]
  const end = fields(
    [4, 0x06054b50],
    [4, 0],
    [2, entries.length],
    [2, entries.length],
    [4, list.length],
    [4, body.length],
    [2, 0],
  )
  return Buffer.concat([body, list, end])
}

/** Unpacking it would fail, and it is far over any limit. */
export const PICTURE = { name: 'PHOTO-1.jpg', size: 900_000_000, packed: Buffer.from([255, 255, 255]) }
