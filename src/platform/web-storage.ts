type Area = 'localStorage' | 'sessionStorage'

// Other apps may share the origin.
export const STORAGE_PREFIX = 'fivefold.'

// Where storage is blocked, even naming `localStorage` throws. Play goes on without it.

export function readText(area: Area, name: string): string {
  try {
    return window[area].getItem(STORAGE_PREFIX + name) ?? ''
  } catch {
    return ''
  }
}

/** Empty text removes the entry. Returns whether the browser took it. */
export function writeText(area: Area, name: string, text: string): boolean {
  try {
    if (text) window[area].setItem(STORAGE_PREFIX + name, text)
    else window[area].removeItem(STORAGE_PREFIX + name)
    return true
  } catch {
    return false
  }
}
