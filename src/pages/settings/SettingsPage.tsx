import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import type { Rule } from '../../core/rules.ts'
import { changeSettings, type Settings, settings } from '../../platform/settings.ts'
import { Card } from '../../ui/Card.tsx'
import { Choice } from '../../ui/Choice.tsx'
import { Page } from '../../ui/Page.tsx'
import { Switch } from '../../ui/Switch.tsx'
import { RULE_NAMES } from '../../ui/wording.ts'
import { BackupSettings } from '../backup/BackupSettings.tsx'
import { AppSettings } from './AppSettings.tsx'

const RULE_DETAILS: Record<Rule, string> = {
  free: 'Any word in the list, whatever the clues said.',
  hard: 'Keep each letter that is in its right place, and use every letter that you have found.',
  strict: 'Every guess must fit all the clues so far, so that it could be the answer.',
}

export function SettingsPage(): VNode {
  const { theme, highContrast, rule, haptics, shareInWords, shareVerdict, keyLayout, enterSide } =
    settings.value
  const [isSaved, setIsSaved] = useState(true)
  const change = (changed: Partial<Settings>): void => setIsSaved(changeSettings(changed))
  return (
    <Page title="Settings" width="wide">
      {!isSaved && (
        <p class="error" role="alert">
          The browser would not store that change, so it lasts only until you close Fivefold.
        </p>
      )}
      <div class="columns">
        <div class="stack">
          <Card title="Playing">
            <Choice
              legend="Rule for Guess"
              options={RULE_NAMES}
              value={rule}
              onChange={(rule) => change({ rule })}
            />
            <p class="quiet small">
              {RULE_DETAILS[rule]} A round keeps the rule that its first row was played under.
            </p>
            <Choice
              legend="Keyboard"
              options={{ qwerty: 'QWERTY', azerty: 'AZERTY', qwertz: 'QWERTZ' }}
              value={keyLayout}
              onChange={(keyLayout) => change({ keyLayout })}
            />
            <Choice
              legend="Enter key"
              options={{ left: 'On the left', right: 'On the right' }}
              value={enterSide}
              onChange={(enterSide) => change({ enterSide })}
            />
            <Switch
              label="Haptics"
              detail="A light tick on each key, on phones that allow it."
              isOn={haptics}
              onChange={(haptics) => change({ haptics })}
            />
          </Card>
          <Card title="Look">
            <Choice
              legend="Theme"
              options={{ system: 'System', light: 'Light', dark: 'Dark' }}
              value={theme}
              onChange={(theme) => change({ theme })}
            />
            <Switch
              label="High contrast"
              detail="Orange and blue clues, and stronger lines."
              isOn={highContrast}
              onChange={(highContrast) => change({ highContrast })}
            />
          </Card>
          <Card title="Sharing">
            <Switch
              label="Share in plain words"
              detail="Text instead of emoji squares, for screen readers."
              isOn={shareInWords}
              onChange={(shareInWords) => change({ shareInWords })}
            />
            <Switch
              label="Share skill and luck"
              detail="Adds the coach's two figures to a shared round of Guess."
              isOn={shareVerdict}
              onChange={(shareVerdict) => change({ shareVerdict })}
            />
          </Card>
        </div>
        <div class="stack">
          <BackupSettings />
          <AppSettings />
        </div>
      </div>
    </Page>
  )
}
