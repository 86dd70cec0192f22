import type { VNode } from 'preact'
import { dayAt, startOf } from '../../core/days.ts'
import { type Settings, settings } from '../../platform/settings.ts'
import { text } from '../../text/text.ts'
import { Switch } from '../../ui/Switch.tsx'

/** East of Greenwich it would change nothing, since no puzzle opens early. */
export function MidnightSetting({
  onChange,
}: {
  onChange: (change: Partial<Settings>) => void
}): VNode | null {
  const { ownMidnight } = settings.value
  if (!ownMidnight && new Date().getTimezoneOffset() <= 0) return null
  return (
    <Switch
      label={text.today.midnight.setting}
      detail={text.today.midnight.detail(startOf(dayAt(Date.now()) + 1))}
      isOn={ownMidnight}
      onChange={(ownMidnight) => onChange({ ownMidnight })}
    />
  )
}
