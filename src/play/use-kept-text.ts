import { useState } from 'preact/hooks'
import { readText, writeText } from '../platform/web-storage.ts'

/** A field's text, kept for this tab, so that a reload or an update loses none of it. */
export function useKeptText(name: string): [string, (text: string) => void] {
  const [text, setText] = useState(() => readText('sessionStorage', name))
  return [
    text,
    (next) => {
      writeText('sessionStorage', name, next)
      setText(next)
    },
  ]
}
