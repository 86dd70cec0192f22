import type { VNode } from 'preact'
import { Page } from '../../../ui/Page.tsx'

export function GuessSolverPage(): VNode | null {
  return <Page title="Guess solver">Not built yet.</Page>
}
