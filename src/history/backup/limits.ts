export interface Limits {
  readonly megabytes: number
  /** Counted by brackets and commas. A history has about four million in 50 MB. */
  readonly values: number
}

/** For a text of unknown kind, which is searched in several ways and may be a film picked by mistake. */
const ANY_TEXT: Limits = { megabytes: 50, values: 5_000_000 }

/** For a text that starts as a backup file or code does. The app exports nothing larger. */
export const OWN_BACKUP: Limits = { megabytes: 250, values: 25_000_000 }

/** How much of a text `limitsFor` needs. */
export const START_LENGTH = 200

export function limitsFor(text: string): Limits {
  return /^\W*(format\W+fivefold-backup|fivefold-\d)/.test(text.slice(0, START_LENGTH))
    ? OWN_BACKUP
    : ANY_TEXT
}

export type Excess = { kind: 'too-deep' | 'too-large' | 'too-many-values'; limit: number }

export function sizeExcess(bytes: number, { megabytes }: Limits): Excess | undefined {
  return bytes > megabytes * 1_000_000 ? { kind: 'too-large', limit: megabytes } : undefined
}

const MAX_NESTING = 64

/** Parsing takes many times a text's size in memory if the text is little but brackets. */
export function excessIn(json: string): Excess | undefined {
  const limit = limitsFor(json).values
  let depth = 0
  let values = 0
  let isInString = false
  for (let index = 0; index < json.length; index++) {
    const character = json[index]
    if (character === '"') isInString = !isInString
    else if (isInString) index += character === '\\' ? 1 : 0
    else if (character === ']' || character === '}') depth--
    else if (character === ',' || character === '[' || character === '{') {
      if (character !== ',' && ++depth > MAX_NESTING) return { kind: 'too-deep', limit: MAX_NESTING }
      if (++values > limit) return { kind: 'too-many-values', limit }
    }
  }
  return undefined
}

/** What one message can hold in the stricter chat apps. */
export const CHAT_LIMIT = 4000
