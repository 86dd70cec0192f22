/** "1", "1 and 2", "1, 2 or 3". */
export function listed(items: readonly (string | number)[], joint = 'and'): string {
  return items.length > 1 ? `${items.slice(0, -1).join(', ')} ${joint} ${items.at(-1)}` : items.join('')
}
