import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { layoutFor } from '../../core/language/alphabet.ts'
import { alphabetOf } from '../../core/language/language.ts'
import { changeSettings, type Settings, settings } from '../../platform/settings.ts'
import { playersLanguage } from '../../platform/words-language.ts'
import { text } from '../../text/text.ts'
import { Card } from '../../ui/Card.tsx'
import { ChoiceBar } from '../../ui/ChoiceBar.tsx'
import { Alert } from '../../ui/Live.tsx'
import { Page } from '../../ui/Page.tsx'
import { Switch } from '../../ui/Switch.tsx'
import { BackupSettings } from '../backup/BackupSettings.tsx'
import { AppSettings } from './AppSettings.tsx'
import { LanguageCard } from './LanguageCard.tsx'
import { MidnightSetting } from './MidnightSetting.tsx'

export function SettingsPage(): VNode {
  const { theme, highContrast, rule, haptics, shareInWords, shareVerdict, enterSide } = settings.value
  const says = text.settings
  const [isSaved, setIsSaved] = useState(true)
  const change = (changed: Partial<Settings>): void => setIsSaved(changeSettings(changed))
  return (
    <Page title={says.title} width="wide">
      {!isSaved && <Alert class="error">{says.notStored}</Alert>}
      <div class="columns">
        <div class="stack">
          <LanguageCard onStored={setIsSaved} />
          <Card title={says.playing}>
            <ChoiceBar
              legend={says.rule}
              options={text.names.rule}
              value={rule}
              onChange={(rule) => change({ rule })}
            />
            <p class="quiet small">
              {says.ruleDetail[rule]} {says.ruleStays}
            </p>
            <ChoiceBar
              legend={says.keyboard}
              options={says.keyboards}
              value={layoutFor(alphabetOf(playersLanguage.value), settings.value)}
              onChange={(keyLayout) => change({ keyLayout, isLayoutChosen: true })}
            />
            <ChoiceBar
              legend={says.enterKey}
              options={says.enterSides}
              value={enterSide}
              onChange={(enterSide) => change({ enterSide })}
            />
            <MidnightSetting onChange={change} />
            <Switch {...says.haptics} isOn={haptics} onChange={(haptics) => change({ haptics })} />
          </Card>
          <Card title={says.look}>
            <ChoiceBar
              legend={says.theme}
              options={says.themes}
              value={theme}
              onChange={(theme) => change({ theme })}
            />
            <Switch
              {...says.highContrast}
              isOn={highContrast}
              onChange={(highContrast) => change({ highContrast })}
            />
          </Card>
          <Card title={says.sharing}>
            <Switch
              {...says.shareInWords}
              isOn={shareInWords}
              onChange={(shareInWords) => change({ shareInWords })}
            />
            <Switch
              {...says.shareVerdict}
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
