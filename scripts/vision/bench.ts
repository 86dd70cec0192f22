// `npm run bench:screenshots -- FOLDER [LABELS]`: reads every labelled picture. See docs/screenshots.md.
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { median } from '../../src/vision/picture.ts'
import { decode, labelOf, readPicture } from './read-file.ts'

const [folder, labels = join(folder ?? '', 'labels.tsv')] = process.argv.slice(2)
if (!folder) {
  console.error('Name a folder of pictures: npm run bench:screenshots -- FOLDER [LABELS]')
  process.exit(2)
}

const outcomes = new Map<string, string[]>()
const times: number[] = []
for (const line of readFileSync(labels, 'utf8').trim().split(/\r?\n/).slice(1)) {
  const [file = '', words, clues] = line.split('\t')
  const picture = await decode(readFileSync(join(folder, file)))
  const start = performance.now()
  const read = readPicture(picture, 'en')
  times.push(performance.now() - start)
  const isRead = read.kind === 'reading'
  const isExact = isRead && labelOf(read) === `${words}\t${clues}`
  const verdict = isRead ? `${isExact ? 'exact' : 'wrong'} and ${read.isSure ? 'sure' : 'unsure'}` : 'refused'
  const outcome = `${words === '-' ? 'Non-boards' : 'Boards'} ${verdict}`
  outcomes.set(outcome, [...(outcomes.get(outcome) ?? []), file])
  if (words === '-' ? isRead : !isExact || !read.isSure) {
    const doubts = isRead && [
      ...read.doubts,
      ...read.rows.flatMap(({ word, doubtful }) => (doubtful.length > 0 ? word : [])),
    ]
    console.log(`${file}: ${verdict}: ${isRead ? `${labelOf(read)}; in doubt: ${doubts}` : read.kind}`)
  }
}
for (const [outcome, files] of [...outcomes].sort()) console.log(`${outcome}: ${files.length}`)
console.log(`Median time, without decoding: ${Math.round(median(times))} ms`)
if ([...outcomes.keys()].some((outcome) => outcome.endsWith('wrong and sure'))) process.exitCode = 1
