import type { ComponentChildren, VNode } from 'preact'
import { useId, useState } from 'preact/hooks'
import { playedCode } from '../../core/played-round.ts'
import { RULES } from '../../core/rules.ts'
import { keep, kept } from '../../platform/kept.ts'
import { goTo } from '../../play/visit.ts'
import { gameReviewHref } from '../../routing/routes.ts'
import { text } from '../../text/text.ts'
import { Choice } from '../../ui/Choice.tsx'
import { Alert } from '../../ui/Live.tsx'
import { fillGameForm, GAME_FORM, LAST_EDIT } from './game-form.ts'
import { readTypedRound, type Typed, type TypingFault } from './typed-round.ts'
import './GameForm.css'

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
  const t = text.coach.form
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
          <label for={`${id}-guesses`}>{t.guesses}</label>
          <textarea rows={1} placeholder={t.guessesHint} {...field('guesses')} />
        </div>
        <div class="field">
          <label for={`${id}-answer`}>{t.answer}</label>
          <input type="text" placeholder={t.answerHint} {...field('answer')} />
        </div>
      </div>
      <Alert id={`${id}-fault`} class="error small" occasion={fault}>
        {fault?.message}
      </Alert>
      <div class="game-submit">
        <Choice
          legend={t.rule}
          isLegendUnseen
          options={text.names.rule}
          value={typed().rule}
          onChange={(rule) => keep(GAME_FORM.rule, rule)}
        />
        <button type="submit" class="button primary">
          {t.submit}
        </button>
      </div>
      {children}
    </form>
  )
}
