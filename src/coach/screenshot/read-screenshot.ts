import { imageDimensionsFromData } from 'image-dimensions'
import { LANGUAGES, type Language, languageTraits } from '../../core/language/language.ts'
import type { Length } from '../../core/word.ts'
import { text } from '../../text/text.ts'
import { ask } from '../../worker/client.ts'
import type { Reading, SeenBoard } from '../../worker/vision-jobs.ts'

const MOST_MEGABYTES = 25
const MOST_MEGAPIXELS = 50

/** `board` is enough to read it again in another language, so the picture itself is let go. */
export interface ReadScreenshot {
  readonly board: SeenBoard
  readonly language: Language
  readonly reading: Reading
}

export function languagesWith(length: Length): Language[] {
  return LANGUAGES.filter((language) => languageTraits(language).lengths.includes(length))
}

/** Starts the worker, or replaces a dead one. If it cannot run, the reading itself will say so. */
export function prepareReader(): Promise<void> {
  return ask('prepareReader', null, null).catch(() => undefined)
}

/** What it shows, or why it was refused. */
export async function readScreenshot(
  given: Blob | SeenBoard,
  wanted: Language,
): Promise<ReadScreenshot | string> {
  const t = text.coach.screenshot
  try {
    const board = given instanceof Blob ? await boardIn(given) : given
    if (typeof board === 'string') return board
    const languages = languagesWith(board.length)
    const language = languages.includes(wanted) ? wanted : (languages[0] ?? wanted)
    const reading = await ask('readBoard', board, { language, length: board.length })
    return reading.kind === 'reading' ? { board, language, reading } : t.refusals[reading.kind]
  } catch {
    return t.failed
  }
}

async function boardIn(file: Blob): Promise<SeenBoard | string> {
  const t = text.coach.screenshot
  if (file.size > MOST_MEGABYTES * 2 ** 20) return t.tooManyBytes(MOST_MEGABYTES)
  const preparing = prepareReader()
  // A small file can unpack to gigabytes, so its header is asked before it is decoded.
  const size = imageDimensionsFromData(new Uint8Array(await file.arrayBuffer()))
  if (size && size.width * size.height > MOST_MEGAPIXELS * 1e6) return t.tooManyPixels(MOST_MEGAPIXELS)
  const bitmap = size && (await createImageBitmap(file).catch(() => undefined))
  if (!bitmap) return t.undecodable
  await preparing
  const found = await ask('findBoard', bitmap, null, { transfer: [bitmap] })
  return found.kind === 'board' ? found : t.refusals[found.kind]
}
