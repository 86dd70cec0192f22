import type { VNode } from 'preact'
import { MAX_CHAT_FILE_BYTES, MAX_CHAT_PASTE_BYTES } from '../../../core/chat/league-results.ts'
import { MAX_REVERSE_ROWS } from '../../../core/reverse-round.ts'
import { pageHref } from '../../../pages/help/parts.ts'
import { numberWord } from '../grammar.ts'

export function Friends(): VNode {
  return (
    <>
      <section class="card stack">
        <h2>Add the chat you already have</h2>
        <p>
          Paste messages from WhatsApp, Discord, Slack, GroupMe, Telegram or Messages, or choose an exported
          chat or a score sheet. Results of Wordle, Fivefold, Connections, Strands, Quordle and other daily
          games are found among the talk. Add it again whenever you like: only what is new is added, and any
          add can be undone.
        </p>
        <a class="button primary" href={pageHref('friends')}>
          Go to Friends
        </a>
      </section>

      <h2>What is kept</h2>
      <p>
        For each result: the sender's name, the game, the puzzle's number, the score, the rule and the grid.{' '}
        <b>The messages are not kept</b>, and nothing is uploaded. Pictures in a zip are never opened.
      </p>
      <p>Groups stay on this device. They go into your backups, and “Erase everything” clears them.</p>

      <h2>How the table works</h2>
      <ul>
        <li>The lowest average is first. A loss counts as one more than the guesses allowed.</li>
        <li>
          A missed day is left out, unless you choose a cost for it in “Edit group”. Whoever has played under
          half as many as the keenest is listed below.
        </li>
        <li>The best score wins the day, and ties share it. Weeks start on Monday.</li>
        <li>A streak is puzzles solved day after day, up to the latest that you have added.</li>
        <li>
          Reverse ranks by hints, then time. Giving up counts as {numberWord(MAX_REVERSE_ROWS)} more hints.
        </li>
        <li>Only Dailies count, played without help. Your own join by themselves.</li>
        <li>
          Of two results for one puzzle both are kept, and you choose. Until then one with a grid counts, else
          the worse. A quoted result is not the sender's.
        </li>
        <li>
          Out of six joins Wordle, its kin in other languages and Guess. Several on one date count as their
          mean.
        </li>
        <li>Other games go by your own date. A result more than a day ahead waits for its date.</li>
      </ul>

      <h2>Weeks and champions</h2>
      <p>
        A week or a month is won once it is over. The arrows go back through them, and a tap on a player shows
        their rivalries and wins. “Share table” sends the chat a picture of the table, with a link that anyone
        can open.
      </p>

      <h2>Names</h2>
      <p>
        In “Edit group”, choose a player to rename them, to merge two names, to say “This is me”, to give a
        result to somebody else, or to remove them or a result. All of it can be undone, and holds when the
        chat is added again.
      </p>

      <h2>Every day</h2>
      <p>
        Copy the day's messages and tap Paste. Results of players that the group knows are added at once, with
        Undo. Anything doubtful is shown first. A paste can hold {MAX_CHAT_PASTE_BYTES / 1e6} MB, and a file{' '}
        {MAX_CHAT_FILE_BYTES / 1e6} MB of text.
      </p>
      <p>
        On Android, share a message or an exported chat to the installed app. On an iPhone, choose Save to
        Files when you export, then pick that file with “Chat file”.
      </p>

      <h2>The table's link</h2>
      <p>
        The link holds the table itself: names, the latest scores and the last day's grids, but no phone
        number. Anyone who has it can see them. They can keep the group, add to it and share it back, and
        nothing is counted twice.
      </p>

      <h2>Guess their guesses</h2>
      <p>
        Tap a friend's five-letter grid to play it as a Reverse puzzle, then ask them whether those were their
        words. For Wordle you type the day's answer once. If a Fivefold grid would spoil an open Daily, you
        are sent to play that first.
      </p>
    </>
  )
}
