import { signal } from '@preact/signals'

interface InstallPrompt extends Event {
  prompt(): Promise<unknown>
}

/** The browser's own install dialog, where it has one and the app is not yet installed. */
export const installPrompt = signal<InstallPrompt | undefined>(undefined)

/** Holds the browser's offer back, so that it does not cover a first game. */
export function holdInstallPrompt(): void {
  addEventListener('beforeinstallprompt', (event) => {
    event.preventDefault()
    installPrompt.value = event as InstallPrompt
  })
  addEventListener('appinstalled', () => {
    installPrompt.value = undefined
  })
}

/** Whether the app was opened from the home screen. */
export function isInstalled(): boolean {
  return (
    matchMedia('(display-mode: standalone)').matches ||
    ('standalone' in navigator && navigator.standalone === true)
  )
}

/** An iPad calls itself a Mac, but no Mac has a touch screen. */
export function isIos(): boolean {
  const { userAgent, maxTouchPoints } = navigator
  return /iPhone|iPad|iPod/.test(userAgent) || (/Macintosh/.test(userAgent) && maxTouchPoints > 1)
}

/** Safari on a Mac, or any browser on iOS, since they all have its engine and its storage rules. */
export function isSafari(): boolean {
  return isIos() || /Macintosh.*Version\/.*Safari/.test(navigator.userAgent)
}
