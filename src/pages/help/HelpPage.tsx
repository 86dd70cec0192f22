import type { VNode } from 'preact'
import { Page } from '../../ui/Page.tsx'

export function HelpPage(_: { topic: string }): VNode | null {
  return <Page title="Help">Not built yet.</Page>
}
