import type { VNode } from 'preact'
import type { Clue } from '../core/score.ts'

/** A line drawing on a 24 by 24 grid. It is decoration: whatever holds it carries the name. */
export function Icon({ path, class: name = '' }: { path: string; class?: string }): VNode {
  return (
    <svg class={`icon ${name}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={path} />
    </svg>
  )
}

const CLUE_PATHS: Record<Clue, string> = {
  correct: 'm5 13 5 5 9-11',
  present: 'M3 12h18M8 7l-5 5 5 5m8-10 5 5-5 5',
  absent: 'm7 7 10 10m0-10L7 17',
}

/** Drawn, since some phones turn the character ↔ into an emoji. */
export function ClueSymbol({ clue }: { clue: Clue }): VNode {
  return <Icon class="symbol" path={CLUE_PATHS[clue]} />
}

/** A clue's colour and symbol, at the size of the text around it. Put its name beside it. */
export function ClueChip({ clue }: { clue: Clue }): VNode {
  return (
    <span class="chip" data-state={clue}>
      <ClueSymbol clue={clue} />
    </span>
  )
}

/** The cross that sends a dialog, a notice or an offer away. */
export function CloseButton({ name, onClick }: { name: string; onClick: () => void }): VNode {
  return (
    <button type="button" class="button plain" aria-label={name} onClick={onClick}>
      <Icon path="m6 6 12 12m0-12L6 18" />
    </button>
  )
}
