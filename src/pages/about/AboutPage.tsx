import type { VNode } from 'preact'
import { Page } from '../../ui/Page.tsx'

export function AboutPage(): VNode | null {
  return <Page title="About">Not built yet.</Page>
}
