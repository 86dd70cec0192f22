import { settings } from './settings.ts'

const DARK = '(prefers-color-scheme: dark)'

export function isDark(): boolean {
  const { theme } = settings.value
  return theme === 'system' ? matchMedia(DARK).matches : theme === 'dark'
}

/** The inline script in index.html does the same once, before the first paint. */
export function followTheme(): void {
  const apply = (): void => {
    const root = document.documentElement
    root.dataset.theme = isDark() ? 'dark' : 'light'
    root.dataset.contrast = settings.value.highContrast ? 'high' : 'normal'
    const page = getComputedStyle(root).getPropertyValue('--page')
    document.querySelector('meta[name=theme-color]')?.setAttribute('content', page)
  }
  settings.subscribe(apply)
  matchMedia(DARK).addEventListener('change', apply)
}
