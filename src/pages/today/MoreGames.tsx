import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import type { DayPlan } from '../../core/day/plan.ts'
import { dayAt } from '../../core/days.ts'
import { LANGUAGES, languageTraits } from '../../core/language/language.ts'
import { type Variant, variantIn } from '../../core/variant.ts'
import { changeSettings, settings } from '../../platform/settings.ts'
import { languagesOf } from '../../play/day-plan.ts'
import { dailyHref } from '../../routing/routes.ts'
import { text } from '../../text/text.ts'
import { Dialog } from '../../ui/Dialog.tsx'
import { Fold } from '../../ui/Fold.tsx'
import { Catalogue } from './Catalogue.tsx'

/** The Dailies that are not the player's, and the way to make them so. */
export function MoreGames({ plan }: { plan: DayPlan }): VNode {
  const [isChoosing, setChoosing] = useState(false)
  const mine = plan.mine.map(({ variant }) => variant)
  return (
    <div class="card more-games">
      <Fold title={text.today.moreGames}>
        <Catalogue plan={plan} without={mine}>
          {(variant, label) => (
            <a key={variant} class="button" href={dailyHref(variant)}>
              {label}
            </a>
          )}
        </Catalogue>
        <OtherLanguages plan={plan} />
        <button type="button" class="button plain" aria-haspopup="dialog" onClick={() => setChoosing(true)}>
          {text.today.pins.title}
        </button>
      </Fold>
      {isChoosing && <PinDialog plan={plan} mine={mine} onClose={() => setChoosing(false)} />}
    </div>
  )
}

function OtherLanguages({ plan }: { plan: DayPlan }): VNode | null {
  const others = LANGUAGES.filter((language) => !languagesOf(plan).includes(language))
  if (others.length === 0) return null
  return (
    <div>
      <p class="family-name">
        <b>{text.today.otherLanguages}</b>
      </p>
      <div class="chips">
        {others.map((language) => (
          <a
            key={language}
            class="button"
            lang={language}
            translate={false}
            href={dailyHref(variantIn(language, 'guess'))}
          >
            {languageTraits(language).name}
          </a>
        ))}
      </div>
    </div>
  )
}

function PinDialog({ plan, mine, onClose }: { plan: DayPlan; mine: Variant[]; onClose: () => void }): VNode {
  const says = text.today.pins
  const [pinned, setPinned] = useState(mine)
  const toggle = (variant: Variant): void =>
    setPinned(pinned.includes(variant) ? pinned.filter((other) => other !== variant) : [...pinned, variant])
  const save = (): void => {
    const unticked = mine.filter((variant) => !pinned.includes(variant))
    const dropped = Object.fromEntries(unticked.map((variant) => [variant, dayAt(Date.now())]))
    changeSettings({ pinned, dropped: { ...settings.value.dropped, ...dropped } })
    onClose()
  }
  return (
    <Dialog title={says.title} onClose={onClose}>
      <p class="quiet small">{says.about}</p>
      <Catalogue plan={plan}>
        {(variant, label) => (
          <label key={variant} class="button pin">
            <input type="checkbox" checked={pinned.includes(variant)} onChange={() => toggle(variant)} />
            <span>{label}</span>
          </label>
        )}
      </Catalogue>
      <button type="button" class="button primary" disabled={pinned.length === 0} onClick={save}>
        {says.save}
      </button>
    </Dialog>
  )
}
