import { observable } from './observable.ts'

interface InstallPrompt extends Event {
  prompt(): Promise<unknown>
}

/** The browser's own install dialog, where it has one and the app is not yet installed. */
export const installPrompt = observable<InstallPrompt | undefined>(undefined)

/** Holds the browser's offer back, so that it does not cover a first game. */
export function holdInstallPrompt(): void {
  addEventListener('beforeinstallprompt', (event) => {
    event.preventDefault()
    installPrompt.set(event as InstallPrompt)
  })
  addEventListener('appinstalled', () => installPrompt.set(undefined))
}
