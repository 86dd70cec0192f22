import type { ComponentChildren, VNode } from 'preact'
import { useId, useState } from 'preact/hooks'
import { playedCode } from '../../core/played-round.ts'
import { RULES } from '../../core/rules.ts'
import { keep, kept } from '../../platform/kept.ts'
import { goTo } from '../../play/visit.ts'
import { gameReviewHref } from '../../routing/routes.ts'
import { Choice } from '../../ui/Choice.tsx'
import { RULE_NAMES } from '../../ui/wording.ts'
import { fillGameForm, GAME_FORM, LAST_EDIT } from './game-form.ts'
import { readTypedRound, type Typed, type TypingFault } from './typed-round.ts'

function typed(): Typed {
  const rule = RULES.find((known) => known === kept(GAME_FORM.rule)) ?? 'free'
  return {
    guesses: kept(GAME_FORM.guesses),
    answer: kept(GAME_FORM.answer),
    rule,
    isLost: kept(GAME_FORM.lost) !== '',
  }
}

export function GameForm({ title, children }: { title: string; children?: ComponentChildren }): VNode {
  const id = useId()
  const [fault, setFault] = useState<TypingFault>()
  const submit = (event: Event): void => {
    event.preventDefault()
    const read = readTypedRound(typed())
    if ('message' in read) {
      setFault(read)
      document.getElementById(`${id}-${read.field}`)?.focus()
      return
    }
    keep(LAST_EDIT, `${playedCode(read)} ${kept(GAME_FORM.edits)}`)
    fillGameForm({ rule: read.rule })
    goTo(gameReviewHref(playedCode(read)))
  }
  const field = (name: TypingFault['field']) =>
    ({
      id: `${id}-${name}`,
      class: 'input',
      value: typed()[name],
      autoCapitalize: 'none',
      autoComplete: 'off',
      autoCorrect: 'off',
      spellcheck: false,
      'aria-invalid': fault?.field === name,
      'aria-describedby': fault?.field === name ? `${id}-fault` : undefined,
      onInput: ({ currentTarget }: { currentTarget: { value: string } }): void => {
        keep(GAME_FORM[name], currentTarget.value)
        // Guesses that are typed afresh are another game.
        if (name === 'guesses' && currentTarget.value.length <= 1)
          fillGameForm({ guesses: currentTarget.value, answer: typed().answer, rule: typed().rule })
        setFault(undefined)
      },
    }) as const
  return (
    <form class="card stack game-form" aria-labelledby={id} onSubmit={submit}>
      <h2 id={id}>{title}</h2>
      <div class="game-fields">
        <div class="field">
          <label for={`${id}-guesses`}>Guesses</label>
          <textarea rows={1} placeholder="Winning word last" {...field('guesses')} />
        </div>
        <div class="field">
          <label for={`${id}-answer`}>Answer</label>
          <input type="text" placeholder="If you lost" {...field('answer')} />
        </div>
      </div>
      <p id={`${id}-fault`} class="error small" role="alert">
        {fault?.message}
      </p>
      <div class="game-submit">
        <Choice
          legend="Rule"
          isLegendUnseen
          options={RULE_NAMES}
          value={typed().rule}
          onChange={(rule) => keep(GAME_FORM.rule, rule)}
        />
        <button type="submit" class="button primary">
          Review
        </button>
      </div>
      {children}
    </form>
  )
}
