import type { VNode } from 'preact'
import { useEffect } from 'preact/hooks'
import { goTo } from '../../play/visit.ts'
import { hand } from '../../routing/handed.ts'
import { pageHref } from '../../routing/routes.ts'
import { text } from '../../text/text.ts'
import { Icon } from '../../ui/Icon.tsx'
import { prepareReader } from './read-screenshot.ts'
import './ScreenshotField.css'

function open(file: File | undefined): void {
  if (!file) return
  hand('coach', file)
  goTo(pageHref('coach'))
}

/** The picker. While it is on show, a picture may also be dropped anywhere on the page, or pasted into a field. */
export function ScreenshotField({ look }: { look: 'primary' | 'ordinary' | 'plain' }): VNode {
  useEffect(() => {
    const stopping = new AbortController()
    const take = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes('Files')) return
      event.preventDefault()
      if (event.type === 'drop') open(event.dataTransfer.files[0])
    }
    for (const type of ['dragover', 'drop'] as const)
      addEventListener(type, take, { signal: stopping.signal })
    // Outside a field, the header's Paste takes it.
    const paste = ({ target, clipboardData }: ClipboardEvent): void => {
      const isInField = target instanceof Element && target.matches('input, textarea')
      if (isInField && !clipboardData?.getData('text')) open(clipboardData?.files[0])
    }
    addEventListener('paste', paste, { signal: stopping.signal })
    return () => stopping.abort()
  }, [])
  return (
    <label class={`button screenshot-field ${look}`}>
      <Icon path="M4 5h16v14H4zM4 16l5-5 4 4 2-2 5 5M15.5 9h.01" />
      {text.coach.screenshot.field}
      <input
        type="file"
        accept="image/*"
        onClick={prepareReader}
        onChange={(event) => open(event.currentTarget.files?.[0])}
      />
    </label>
  )
}
