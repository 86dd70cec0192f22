import type { VNode } from 'preact'
import { keep } from '../../platform/kept.ts'
import { text } from '../../text/text.ts'
import { ChoiceBar } from '../../ui/ChoiceBar.tsx'
import { formRule, GAME_FORM } from './game-form.ts'
import './GameForm.css'

/** It submits its form, beside the rule to judge by, which no screenshot or list of words tells. */
export function ReviewButton({ isQuiet = false }: { isQuiet?: boolean }): VNode {
  const t = text.coach.form
  return (
    <div class="game-submit">
      <ChoiceBar
        legend={t.rule}
        isLegendUnseen
        options={text.names.rule}
        value={formRule()}
        onChange={(rule) => keep(GAME_FORM.rule, rule)}
      />
      <button type="submit" class={isQuiet ? 'button' : 'button primary'}>
        {t.submit}
      </button>
    </div>
  )
}
