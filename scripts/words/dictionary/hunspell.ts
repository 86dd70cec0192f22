// Expands a Hunspell dictionary: its stems (.dic), and the rules that inflect them (.aff).

/** A word as a dictionary writes it, with its marks. */
export interface Form {
  readonly spelling: string
  /** A headword, and not an inflection of one. */
  readonly isBase: boolean
}

interface Affix {
  readonly isPrefix: boolean
  /** Whether it may share a word with an affix at the other end. */
  readonly combines: boolean
  readonly strip: string
  readonly add: string
  readonly condition: RegExp
  /** The rules that may then apply to the result. */
  readonly flags: readonly string[]
}

/** Flags for what is no word by itself: a bare stem, a known mistake, a unit's symbol. */
const NO_WORD = /^(?:NEEDAFFIX|FORBIDDENWORD|KEEPCASE)\s+(\S+)/gm

/** Every form of at most `longest` characters. Compounds are not made. */
export function expandHunspell(aff: string, dic: string, longest: number): Form[] {
  const flagPattern = /^FLAG\s+long/m.test(aff) ? /../gu : /./gu
  const flagsOf = (text = ''): string[] => text.match(flagPattern) ?? []
  const affixes = readAffixes(aff, flagsOf, longest)
  const noWord = Array.from(aff.matchAll(NO_WORD), ([, flag]) => flag)
  const isWord = (flags: readonly string[]): boolean => !flags.some((flag) => noWord.includes(flag))
  const longestStrip = Math.max(0, ...[...affixes.values()].flat().map(({ strip }) => strip.length))

  function* affixed(word: string, flags: readonly string[], isPrefix: boolean): Generator<[string, Affix]> {
    for (const flag of flags) {
      for (const affix of affixes.get(flag) ?? []) {
        const { strip, add, condition } = affix
        const kept = word.length - strip.length
        if (affix.isPrefix !== isPrefix || kept + add.length > longest || !condition.test(word)) continue
        if (isPrefix ? word.startsWith(strip) : word.endsWith(strip))
          yield [isPrefix ? add + word.slice(strip.length) : word.slice(0, kept) + add, affix]
      }
    }
  }

  const forms: Form[] = []
  // The first line is the number of stems.
  for (const line of dic.split('\n').slice(1)) {
    const [, stem, flagText] = /^([^\s/]+)(?:\/(\S+))?(?:\t|\s*$)/.exec(line) ?? []
    if (!stem || stem.length > longest + longestStrip) continue
    const flags = flagsOf(flagText)
    const keep = (spelling: string, itsFlags: readonly string[]): void => {
      if (spelling.length <= longest && isWord(itsFlags)) forms.push({ spelling, isBase: spelling === stem })
    }
    keep(stem, flags)
    for (const [word, prefix] of affixed(stem, flags, true)) keep(word, prefix.flags)
    for (const [word, suffix] of affixed(stem, flags, false)) {
      keep(word, suffix.flags)
      for (const [longer, second] of affixed(word, suffix.flags, false)) keep(longer, second.flags)
      for (const [longer, prefix] of affixed(word, flags, true))
        if (prefix.combines && suffix.combines) keep(longer, prefix.flags)
    }
  }
  return forms
}

function readAffixes(
  aff: string,
  flagsOf: (text?: string) => string[],
  longest: number,
): Map<string, Affix[]> {
  const affixes = new Map<string, Affix[]>()
  let combines = false
  for (const line of aff.split('\n')) {
    const [kind, flag = '', strip = '', addition = '', condition = '.'] = line.trim().split(/\s+/)
    if (kind !== 'PFX' && kind !== 'SFX') continue
    const rules = affixes.get(flag)
    // A flag's first line heads its rules.
    if (!rules) {
      affixes.set(flag, [])
      combines = strip === 'Y'
      continue
    }
    const [add = '', flags] = addition.split('/')
    if (add.length > longest) continue
    // In a condition a hyphen is only itself, never a range.
    const pattern = condition.replaceAll('-', '\\-')
    rules.push({
      isPrefix: kind === 'PFX',
      combines,
      strip: strip === '0' ? '' : strip,
      add: add === '0' ? '' : add,
      condition: new RegExp(kind === 'PFX' ? `^${pattern}` : `${pattern}$`),
      flags: flagsOf(flags),
    })
  }
  return affixes
}
