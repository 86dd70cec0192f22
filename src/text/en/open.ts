import type { CodeFault } from '../../core/link-code.ts'

export const open = {
  /** Shown above the things in a paste that can be opened. */
  oneLinkFails: ({ kind }: CodeFault): string =>
    kind === 'newer-code'
      ? 'A link in this was made by a newer Fivefold. Go online and update the app to open it.'
      : 'A link in this was cut short or changed on the way, so it is not offered.',
}
