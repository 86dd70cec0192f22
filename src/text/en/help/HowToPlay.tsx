import type { VNode } from 'preact'
import type { Word } from '../../../core/word.ts'
import { AskWhy, ClueKey, HOME, helpHref, pageHref, practiceHref } from '../../../pages/help/parts.ts'

export function HowToPlay(): VNode {
  return (
    <>
      <AskWhy answer={'apple' as Word} guesses={['alley', 'apple'] as Word[]} />
      <ClueKey details={{ absent: 'Not in the word, or no copy left.' }} />
      <a class="button primary" href={HOME}>
        Play today's puzzle
      </a>
      <p>
        Type a word that fills the row, and press Enter. A wrong guess costs one attempt; a word that is
        refused costs nothing.
      </p>
      <p>
        Everyone gets the same <a href={helpHref('daily')}>Daily</a>, and there are more puzzles on{' '}
        <a href={pageHref('today')}>Today</a>. <a href={practiceHref('guess')}>Practice</a> is unlimited. Your
        history is kept on this device, in <a href={pageHref('stats')}>Stats</a>.
      </p>
    </>
  )
}
