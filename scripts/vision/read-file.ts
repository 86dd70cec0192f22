import { createCanvas, loadImage } from '@napi-rs/canvas'
import type { Language } from '../../src/core/language/language.ts'
import type { Lexicon } from '../../src/core/lexicon.ts'
import { CLUES } from '../../src/core/score.ts'
import { packName } from '../../src/core/word-pack.ts'
import { findBoard, type NoBoard } from '../../src/vision/find-board.ts'
import type { Picture } from '../../src/vision/picture.ts'
import { type Reading, readBoard } from '../../src/vision/read-board.ts'
import { readLexicon } from '../words/read.ts'

const lexicons = new Map<string, Lexicon>()

export async function decode(file: Buffer): Promise<Picture> {
  const image = await loadImage(file)
  const context = createCanvas(image.width, image.height).getContext('2d')
  context.drawImage(image, 0, 0)
  return context.getImageData(0, 0, image.width, image.height)
}

/** Both steps of the reader, as the app takes them. */
export function readPicture(picture: Picture, language: Language): Reading | NoBoard {
  const board = findBoard(picture)
  if (board.kind !== 'board') return board
  const pack = { language, length: board.length }
  const lexicon = lexicons.get(packName(pack)) ?? readLexicon(pack)
  lexicons.set(packName(pack), lexicon)
  return readBoard(board, lexicon)
}

/** The words, a tab, and the clues as digits: a line of labels.tsv. */
export function labelOf({ rows }: Pick<Reading, 'rows'>): string {
  const digits = rows.map(({ clues }) => clues.map((clue) => CLUES.indexOf(clue)).join(''))
  return `${rows.map(({ word }) => word).join(' ')}\t${digits.join(' ')}`
}
