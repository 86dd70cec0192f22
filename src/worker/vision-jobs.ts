import type { Lexicon } from '../core/lexicon.ts'
import type { Search } from '../solver/search.ts'
import { findBoard, type NoBoard, type SeenBoard } from '../vision/find-board.ts'
import { glyphModels } from '../vision/letters.ts'
import { type Reading, readBoard } from '../vision/read-board.ts'

export type { BoardDoubt, Reading, ReadRow } from '../vision/read-board.ts'
export type { NoBoard, SeenBoard }

/** A phone's whole screen has fewer, and more only cost time and memory. */
const MOST_PIXELS = 4_000_000

export const visionJobs = {
  /** What can be done before there is a picture. */
  *prepareReader(_: null, __: null): Search<void> {
    yield
    glyphModels()
  },

  *findBoard(_: null, bitmap: ImageBitmap): Search<SeenBoard | NoBoard> {
    const scale = Math.min(1, Math.sqrt(MOST_PIXELS / (bitmap.width * bitmap.height)))
    const [width, height] = [Math.ceil(bitmap.width * scale), Math.ceil(bitmap.height * scale)]
    const context = new OffscreenCanvas(width, height).getContext('2d', { willReadFrequently: true })
    if (!context) throw new Error('The worker has no canvas.')
    context.imageSmoothingQuality = 'high'
    context.drawImage(bitmap, 0, 0, width, height)
    bitmap.close()
    yield
    return findBoard(context.getImageData(0, 0, width, height))
  },

  *readBoard(lexicon: Lexicon, board: SeenBoard): Search<Reading | NoBoard> {
    yield
    return readBoard(board, lexicon)
  },
}
