/** `failed` leaves the caller to show the text for the player to select. */
export type Handover = 'shared' | 'copied' | 'cancelled' | 'failed'

export async function copyText(text: string): Promise<Handover> {
  try {
    await navigator.clipboard.writeText(text)
    return 'copied'
  } catch {
    return 'failed'
  }
}

/** Through the share sheet, else the clipboard: in-app browsers often have a share sheet that throws. */
export async function shareText(text: string): Promise<Handover> {
  try {
    await navigator.share({ text })
    return 'shared'
  } catch (error) {
    return error instanceof Error && error.name === 'AbortError' ? 'cancelled' : copyText(text)
  }
}

/** Undefined if the browser or the player does not allow it. */
export async function pasteText(): Promise<string | undefined> {
  try {
    return await navigator.clipboard.readText()
  } catch {
    return undefined
  }
}
