import { type ReadonlySignal, useComputed } from '@preact/signals'
import { createContext, type VNode } from 'preact'
import { useContext, useMemo, useRef } from 'preact/hooks'
import { keyRows, type LayoutSetting, layoutFor } from '../core/language/alphabet.ts'
import type { Clue } from '../core/score.ts'
import type { Letter } from '../core/word.ts'
import { text } from '../text/text.ts'
import { ClueSymbol, Icon } from './Icon.tsx'
import { type KeyName, usePhysicalKeys } from './physical-keys.ts'
import { fellThroughDialog } from './second-tap.ts'
import { type TypedWords, typingFor } from './typing.ts'
import './Keyboard.css'

interface Arrangement extends LayoutSetting {
  readonly enterSide: 'left' | 'right'
}

/** The player's choice, which the shell supplies. */
export const KeyArrangement = createContext<Arrangement>({
  keyLayout: 'qwerty',
  enterSide: 'left',
})

/** What a key shows and says in place of one clue's symbol and name. */
export interface KeyDetail {
  readonly marks: VNode
  readonly news: string
}

interface Props {
  readonly words: TypedWords
  /** Hears the physical keyboard as well as the drawn one. */
  readonly onKey: (key: KeyName) => void
  /** Signals, so that only the keys that change are drawn again. */
  readonly clues?: ReadonlySignal<ReadonlyMap<Letter, Clue>> | undefined
  readonly details?: ReadonlySignal<ReadonlyMap<Letter, KeyDetail>> | undefined
  readonly dimmed?: ReadonlySignal<ReadonlySet<Letter> | undefined> | undefined
  /** Called for a finger or mouse only, before `onKey`. */
  readonly onTouch?: () => void
  /** For a page that scrolls: keys act as they are let go, so that a swipe types nothing. */
  readonly actsOnLift?: boolean
}

export function Keyboard({ words, onKey, clues, details, dimmed, onTouch, actsOnLift }: Props): VNode {
  const press = useMemo(() => typingFor(words, onKey), [words, onKey])
  const { alphabet } = words
  usePhysicalKeys(alphabet, press)
  const arrangement = useContext(KeyArrangement)
  const [top = '', middle = '', bottom = ''] = keyRows(alphabet, layoutFor(alphabet, arrangement))
  const [left, right] = arrangement.enterSide === 'left' ? ['enter', 'backspace'] : ['backspace', 'enter']
  const rows = [[...top], [...middle], [left, ...bottom, right]]

  // Keys act as they go down, since two thumbs that overlap make no click at all. The click that
  // follows a pointer is then skipped; one from a keyboard or screen reader is not. After a finger
  // the click is called off, which spares the browser its mouse events and their hit tests.
  const pointer = useRef({ key: '', liftedAt: 0 })

  const buttonOf = (event: Event): HTMLElement | null => (event.target as Element).closest('button')
  const keyOf = (event: Event): KeyName => buttonOf(event)?.dataset.key ?? ''
  // A quick tap never gets :active.
  const showDown = (event: Event, isDown: boolean): unknown =>
    buttonOf(event)?.toggleAttribute('data-down', isDown)
  const act = (event: PointerEvent): void => {
    const key = keyOf(event)
    pointer.current = { key, liftedAt: event.timeStamp }
    if (key === 'enter' && fellThroughDialog(event)) return
    onTouch?.()
    press(key)
  }
  const onPointerDown = (event: PointerEvent): void => {
    if (!keyOf(event) || event.button > 0) return
    showDown(event, true)
    if (!actsOnLift) act(event)
  }
  const onPointerUp = (event: PointerEvent): void => {
    pointer.current.liftedAt = event.timeStamp
    if (actsOnLift && buttonOf(event)?.hasAttribute('data-down')) act(event)
    showDown(event, false)
  }
  const onClick = (event: MouseEvent): void => {
    const key = keyOf(event)
    const followsPointer = pointer.current.key && event.timeStamp - pointer.current.liftedAt < 500
    if (key && !(followsPointer && (event.detail > 0 || key === pointer.current.key))) press(key)
    if (event.detail === 0) pointer.current.key = ''
  }
  return (
    // biome-ignore lint/a11y/useSemanticElements: a keyboard is not a set of form fields
    <div
      class="keyboard"
      role="group"
      aria-label={text.play.keyboard.name}
      translate={false}
      onPointerDown={onPointerDown}
      onPointerUp={onPointerUp}
      onPointerOut={(event) => showDown(event, false)}
      onTouchEnd={(event) => event.cancelable && event.preventDefault()}
      onKeyDown={() => {
        pointer.current.key = ''
      }}
      onMouseDown={(event) => event.preventDefault()}
      onClick={onClick}
    >
      {rows.map((row) => (
        <div key={row[0]} class="keys">
          {row.map((name) => (
            <Key key={name} name={name} clues={clues} details={details} dimmed={dimmed} />
          ))}
        </div>
      ))}
    </div>
  )
}

function Key({
  name,
  clues,
  details,
  dimmed,
}: Pick<Props, 'clues' | 'details' | 'dimmed'> & { name: KeyName }): VNode {
  const clue = useComputed(() => clues?.value.get(name)).value
  const detail = useComputed(() => details?.value.get(name)).value
  const isDimmed = useComputed(() => dimmed?.value?.has(name)).value
  const says = text.play.keyboard
  // The capital of ß would be two letters.
  const face =
    name === 'enter' || name === 'backspace' ? says[name] : name === 'ß' ? name : name.toUpperCase()
  const label = (): string => {
    if (detail) return says.withDetail(face, detail.news)
    if (clue) return says.withClue(face, clue)
    return isDimmed ? says.ruledOut(face) : face
  }
  return (
    <button
      type="button"
      class={isDimmed ? 'key dimmed' : 'key'}
      data-key={name}
      data-state={clue}
      style={name === 'enter' ? { '--letters': face.length } : undefined}
      aria-label={label()}
    >
      <span>
        {name === 'backspace' ? <Icon path="M9 5h12v14H9l-7-7zm3 4 6 6m0-6-6 6" /> : face}
        {detail?.marks ?? (clue && <ClueSymbol clue={clue} />)}
      </span>
    </button>
  )
}
