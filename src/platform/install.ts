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
