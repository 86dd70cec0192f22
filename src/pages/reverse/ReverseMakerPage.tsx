import type { VNode } from 'preact'
import { Page } from '../../ui/Page.tsx'

export function ReverseMakerPage(): VNode | null {
  return <Page title="Make a Reverse puzzle">Not built yet.</Page>
}
