import type { VNode } from 'preact'
import { Page } from '../../../ui/Page.tsx'

export function ReverseSolverPage(): VNode | null {
  return <Page title="Reverse solver">Not built yet.</Page>
}
