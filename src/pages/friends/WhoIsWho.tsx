import type { VNode } from 'preact'
import { useState } from 'preact/hooks'
import { chosen, type Decision, type Group, OWN_SENDER, TOPICS } from '../../core/league/group.ts'
import { isPhoneNumber, type Player } from '../../core/league/players.ts'
import { text } from '../../text/text.ts'
import { Card } from '../../ui/Card.tsx'
import { Chips } from './Chips.tsx'
import { NameField } from './NameField.tsx'
import { decide } from './use-groups.ts'

const ASKED_ME = TOPICS.told('me')
const askedName = (sender: string): string => TOPICS.told(`name/${sender}`)

/** Asks once which player is this device's, and once for a name for each phone number. */
export function WhoIsWho({ group, players }: { group: Group; players: readonly Player[] }): VNode | null {
  const words = text.friends.who
  // An answer is saved at once, and its question stays until Done so that it can be corrected.
  const [answered, setAnswered] = useState<Decision>({})
  const isOpen = (asked: string, topic: string): boolean =>
    !chosen(group, asked) && (!chosen(group, topic) || topic in answered)
  const named = players.filter(({ id, isRemoved }) => id !== OWN_SENDER && !isRemoved)
  const asksMe = named.length > 0 && isOpen(ASKED_ME, TOPICS.me)
  const numbers = named
    .map(({ id }) => id)
    .filter((id) => isPhoneNumber(id) && isOpen(askedName(id), TOPICS.nameOf(id)))
    .sort()
  if (!asksMe && numbers.length === 0) return null

  const answer = (topic: string, value: string): void => {
    setAnswered({ ...answered, [topic]: value })
    decide(group, { [topic]: value })
  }
  const finish = (): void => {
    const asked: Decision = Object.fromEntries(
      [ASKED_ME, ...numbers.map(askedName)].map((topic) => [topic, 'yes']),
    )
    document.querySelector('h1')?.focus({ preventScroll: true })
    setAnswered({})
    decide(group, asked)
  }
  return (
    <Card title={words.title}>
      {asksMe && (
        <Chips
          question={words.whichIsYou}
          detail={<p class="quiet small">{words.why}</p>}
          options={named.map(({ id, name }) => [id, name])}
          value={answered[TOPICS.me]}
          onChange={(id) => answer(TOPICS.me, id)}
        />
      )}
      {numbers.map((id) => (
        <NameField
          key={id}
          label={words.nameFor(id)}
          name={chosen(group, TOPICS.nameOf(id))}
          onName={(name) => answer(TOPICS.nameOf(id), name)}
        />
      ))}
      <button type="button" class="button" onClick={finish}>
        {Object.keys(answered).length > 0 ? words.done : words.skip}
      </button>
    </Card>
  )
}
