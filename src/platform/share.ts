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

export function canSharePictures(): boolean {
  return navigator.canShare?.({ files: [new File([], 'picture.png', { type: 'image/png' })] }) ?? false
}

export async function sharePicture(picture: File, caption: string): Promise<Handover> {
  try {
    await navigator.share({ files: [picture], text: caption })
    return 'shared'
  } catch (error) {
    // The second tap of a double tap finds the sheet open already.
    return error instanceof Error && ['AbortError', 'InvalidStateError'].includes(error.name)
      ? 'cancelled'
      : 'failed'
  }
}

export async function copyPicture(picture: Blob): Promise<Handover> {
  try {
    await navigator.clipboard.write([new ClipboardItem({ [picture.type]: picture })])
    return 'copied'
  } catch {
    return 'failed'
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

/** The clipboard's text, or else its picture. Undefined if the browser or the player does not allow it. */
export async function pasteAnything(): Promise<string | File | undefined> {
  try {
    const [item] = await navigator.clipboard.read()
    const type = ['text/plain', 'image/png', 'text/uri-list'].find((known) => item?.types.includes(known))
    if (!item || !type) return ''
    const blob = await item.getType(type)
    return type === 'image/png' ? new File([blob], 'pasted.png', { type }) : await blob.text()
  } catch {
    // Some browsers give only text.
    return pasteText()
  }
}

/** What the share sheet posted, which the service worker holds for a minute and gives once. */
export function takeShared(): Promise<string | File | undefined> {
  const worker = navigator.serviceWorker?.controller
  return new Promise((resolve) => {
    if (!worker) return resolve(undefined)
    const { port1, port2 } = new MessageChannel()
    port1.onmessage = ({ data }) => resolve(data)
    worker.postMessage({ type: 'TAKE_SHARED' }, [port2])
  })
}
