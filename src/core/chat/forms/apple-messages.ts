import { NAME, startIn, type TextForm, wholeLine } from './form.ts'

const NAME_ALONE = wholeLine(`${NAME}:`)

/** Copied from Messages on a Mac: "Ada:", and then the message, indented. */
export const appleMessages: TextForm = {
  isInline: true,
  startAt: (lines) =>
    /^\s+\S/.test(lines.written(1)) && !/^\s/.test(lines.written(0))
      ? startIn(lines.plain(0), NAME_ALONE)
      : undefined,
}
