import type { VNode } from 'preact'
import { useLayoutEffect, useState } from 'preact/hooks'
import './Problem.css'

const UNNOTICED = 500

/** Stands in for a page on its way. It is blank at first, so that a short wait does not flash. */
export function Loading(): VNode | null {
  const [isLate, setIsLate] = useState(false)
  useLayoutEffect(() => {
    const timer = setTimeout(() => setIsLate(true), UNNOTICED)
    return () => clearTimeout(timer)
  }, [])
  return isLate ? <p class="problem quiet">Loading…</p> : null
}
