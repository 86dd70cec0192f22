// The one way to have a screen reader speak. Keep these on the page while they have nothing to say:
// Firefox does not read a status that arrives with its words already in it.
import type { HTMLAttributes, VNode } from 'preact'
import { useLayoutEffect, useRef, useState } from 'preact/hooks'

interface Props extends Omit<HTMLAttributes<HTMLParagraphElement>, 'ref' | 'role'> {
  /** What the words answer, such as a press of Enter. Each new one has the same words read again. */
  readonly occasion?: unknown
}

/** An error or a refusal. Without `aria-live`, Firefox does not read a change. */
export function Alert(props: Props): VNode {
  return <Live role="alert" aria-live="assertive" {...props} />
}

/** News. With `class="unseen"` it is only heard. */
export function News(props: Props): VNode {
  return <Live role="status" {...props} />
}

/** Chromium and Orca pass over words that are the same as the last, so a repeat ends in one of these, unseen. */
const REPEAT_MARKS = ['\u2060', '\u200B']

export function Live({ occasion, ...props }: Props & { readonly role?: 'alert' | 'status' }): VNode {
  const region = useRef<HTMLParagraphElement>(null)
  const [last] = useState(() => ({ words: '', occasion, isGone: false, repeats: 0, mark: new Text() }))
  useLayoutEffect(() => {
    const words = (region.current?.textContent ?? '').replace(last.mark.data, '')
    const isRepeat = words === last.words
    if (!words || !isRepeat) last.mark.remove()
    else if (last.isGone || occasion !== last.occasion) {
      last.mark.remove()
      last.mark = new Text(REPEAT_MARKS[last.repeats++ % REPEAT_MARKS.length])
      region.current?.append(last.mark)
    }
    Object.assign(last, { words: words || last.words, occasion, isGone: !words })
  })
  return <p ref={region} aria-live="polite" aria-atomic {...props} />
}
