import type { VNode } from 'preact'
import type { Word } from '../../../core/word.ts'
import {
  Example,
  Fold,
  helpHref,
  Mark,
  pageHref,
  ReportButton,
  ScoredRow,
} from '../../../pages/help/parts.ts'

const ROBOT = 'robot' as Word

export function Questions(): VNode {
  return (
    <div>
      <Fold title="Can a letter repeat?">
        <p>Yes. And finding one copy does not rule out a second.</p>
        <Example answer={ROBOT}>
          <ScoredRow guess={'north' as Word} answer={ROBOT} />
          <p class="example-remark">NORTH finds an O. Nothing tells you that ROBOT has another.</p>
        </Example>
      </Fold>
      <Fold title="Why did the same letter get two different clues?">
        <p>
          Your guess may hold more copies than the answer, and the spare ones get <Mark clue="absent" />. See{' '}
          <a href={helpHref('repeated-letters')}>Repeated letters</a>.
        </p>
      </Fold>
      <Fold title="Why was my word refused?">
        <p>
          You may well have spelt it right. The list lacks some regional and rare forms, and most names. Tap
          “Report it” beside the refusal to ask for it.
        </p>
        <p>Hard and Strict also refuse a word that ignores a clue, and say which.</p>
      </Fold>
      <Fold title="What does a wrong guess cost?">
        <p>
          One of your six attempts. A refused word costs nothing. In Reverse, you can try as often as you
          like.
        </p>
      </Fold>
      <Fold title="Can the answer be a plural?">
        <p>
          Fivefold's own answers are everyday words, and not plain plurals like CAKES. You can still guess
          those, and a friend's puzzle can hide anything.
        </p>
      </Fold>
      <Fold title="How do I make it harder?">
        <p>
          Choose Hard or Strict in <a href={pageHref('settings')}>Settings</a>, before your first guess. They
          are the same <a href={helpHref('reverse')}>rules as in Reverse</a>. A shared result shows * for Hard
          and ** for Strict.
        </p>
      </Fold>
      <Fold title="How do I get better?">
        <p>
          After a round of Guess, tap “Ask the coach”. It tells skill from luck, and shows a better word. In
          time <a href={helpHref('coach')}>the coach</a> also names the habit that costs you most.
        </p>
      </Fold>
      <Fold title="Why is it tomorrow already?">
        <p>
          The Daily follows the date in UTC, so that everyone has the same one. See{' '}
          <a href={helpHref('daily')}>when it changes for you</a>.
        </p>
      </Fold>
      <Fold title="How do I change the language?">
        <p>
          Choose it under “Language” in <a href={pageHref('settings')}>Settings</a>, and the words that you
          guess change with it. To set the words apart, open “Play with words in another language” there. Each
          language of words has its own puzzles, stats and streaks.
        </p>
      </Fold>
      <Fold title="Does it work offline?">
        <p>Yes, all of it, once your first visit has said “Ready offline”.</p>
      </Fold>
      <Fold title="A word or a clue looks wrong. Who do I tell?">
        <p>
          In a round of Guess, tap the tile and then the flag. Or write from here. You see all that a report
          holds before it goes.
        </p>
        <ReportButton report={{ kind: 'contact' }}>Write a report</ReportButton>
      </Fold>
    </div>
  )
}
