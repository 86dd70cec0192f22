import { type ComponentChildren, cloneElement, isValidElement, toChildArray } from 'preact'
import { CLUE_SYMBOLS } from '../core/clue-names.ts'
import { CLUES } from '../core/score.ts'
import { text } from '../text/text.ts'
import './Symbols.css'

const SYMBOL = /([✓↔×]\uFE0E?)/

/**
 * Wraps words that hold ✓, ↔ or ×, so that each is heard as its clue and × is not "times". It reaches into the
 * markup that it is given, but not into what a component draws for itself.
 */
export function Symbols({ children }: { children: ComponentChildren }): ComponentChildren {
  return toChildArray(children).map(named)
}

function named(child: ComponentChildren): ComponentChildren {
  if (isValidElement(child)) {
    const { children } = child.props
    return children ? cloneElement(child, {}, ...toChildArray(children).map(named)) : child
  }
  if (typeof child !== 'string' || !SYMBOL.test(child)) return child
  const pieces = child.split(SYMBOL).map((piece, index) => {
    const clue = CLUES.find((known) => piece.startsWith(CLUE_SYMBOLS[known]))
    if (!clue) return piece
    return (
      <span key={index} data-heard={text.rules.symbol[clue]}>
        <span aria-hidden="true">{piece}</span>
      </span>
    )
  })
  // One element, so that a flex or grid parent still has one item.
  return <span>{pieces}</span>
}
