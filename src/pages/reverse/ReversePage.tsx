import type { VNode } from 'preact'
import { Page } from '../../ui/Page.tsx'
import type { Wanted } from '../play/find-round.ts'

export function ReversePage(_: { wanted: Wanted }): VNode | null {
  return <Page title="Reverse">Not built yet.</Page>
}
