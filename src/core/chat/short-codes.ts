const KEYCAPS = 'zero one two three four five six seven eight nine'.split(' ')

const EMOJI = new Map<string, string>([
  ...KEYCAPS.map((name, digit) => [name, `${digit}\u20e3`] as const),
  ...Object.entries({
    keycap_ten: '🔟',
    clock11: '🕚',
    clock12: '🕛',
    clock1: '🕐',
    bulb: '💡',
    skull: '💀',
    blue_circle: '🔵',
    yellow_circle: '🟡',
    red_square: '🟥',
    yellow_square: '🟨',
    green_square: '🟩',
    blue_square: '🟦',
    purple_square: '🟪',
  }),
])

export const SHORT_CODE = /:(?:large_)?([a-z][a-z\d_]{1,40}):/g

/** Slack and Discord copy an emoji as its name. This gives back those that games' scores are made of. */
export function withEmoji(line: string): string {
  return line
    .replace(SHORT_CODE, (code, name: string) => EMOJI.get(name) ?? code)
    .replace(/\p{Variation_Selector}/gu, '')
}
