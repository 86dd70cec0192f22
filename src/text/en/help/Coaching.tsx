import type { VNode } from 'preact'
import type { Word } from '../../../core/word.ts'
import { Example, Fold, pageHref, ScoredRow, solverHref } from '../../../pages/help/parts.ts'

const HOUSE = 'house' as Word

export function Coaching(): VNode {
  return (
    <>
      <Example answer={HOUSE}>
        <ScoredRow guess={'rouse' as Word} answer={HOUSE} />
        <ScoredRow guess={'model' as Word} answer={HOUSE} />
        <p class="example-remark">MODEL cannot win, but it tests DOUSE, LOUSE and MOUSE at once.</p>
      </Example>
      <p>
        <b>Skill</b> is about your choice, however it turned out. The best guess gets 100, and each hundredth
        of a guess that you give away on average costs a point.
      </p>
      <p>
        <b>Luck</b> is about the clues that you got. At 50 they were usual; at 90, nine answers in ten would
        have left you more to do.
      </p>
      <p>
        The coach does not peek. It counts the <b>likely answers</b>: the words that any fair game could hide,
        and not only Fivefold's own. Rare words are left out and, in English, plain plurals and past forms.
      </p>
      <a class="button primary" href={pageHref('coach')}>
        Open the coach
      </a>
      <div>
        <Fold title="Can it review a game from somewhere else?">
          <p>
            Yes, with words of five letters, or four to seven in English. Give Coach a screenshot, which is
            read on this device, or type your guesses. The game is kept for your trends and backups. It
            touches no streak, and you can remove it from its review. Tap “Today's Wordle”, and it counts in
            your groups too.
          </p>
        </Fold>
        <Fold title="What are habits and drills?">
          <p>
            The coach adds up the guesses that each kind of slip cost you in your last 100 rounds, and names
            the costliest. “Play that position again” gives you the same rows with a fresh answer, and says at
            the end whether your next guess was better. Drills count in no stats or trends. Custom puzzles and
            rounds with help count in no trends.
          </p>
        </Fold>
        <Fold title="Can I share my skill and luck?">
          <p>
            Share a review, and it shows squares and figures but no word. To put them into every shared round
            of Guess, turn on “Share skill and luck” in <a href={pageHref('settings')}>Settings</a>.
          </p>
        </Fold>
        <Fold title="I am stuck in a game right now">
          <p>
            The <a href={solverHref('guess')}>Guess solver</a> lists the words that fit your clues, and
            suggests what to play. A word that may offend is shown only when you tap for it.
          </p>
        </Fold>
      </div>
    </>
  )
}
