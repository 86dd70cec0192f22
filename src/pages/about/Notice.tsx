import type { VNode } from 'preact'
import { useEffect, useState } from 'preact/hooks'
import { NOT_DOWNLOADED } from '../../play/lazy.tsx'

/** A file of `notices/`, word for word. Only its line breaks give way, to fit a phone. */
export function Notice({ name }: { name: string }): VNode {
  const [text, setText] = useState<string | null>('')
  useEffect(() => {
    fetch(`notices/${name}.txt`)
      .then((response) => (response.ok ? response.text() : null))
      .then(setText, () => setText(null))
  }, [name])
  if (text === null) return <p role="alert">{NOT_DOWNLOADED}</p>
  return (
    <div class="notice stack" data-notice={name}>
      {text.split(/\n\s*\n/).map((paragraph, index) => (
        <p key={index}>{paragraph.startsWith('== ') ? <b>{paragraph}</b> : paragraph}</p>
      ))}
    </div>
  )
}
