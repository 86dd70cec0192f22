// Playing Reverse. Rows and positions arrive counted from 0, and words in lower case.
import type { VNode } from 'preact'
import type { Clash } from '../../core/reverse-play.ts'
import type { Rule } from '../../core/rules.ts'
import type { Clues } from '../../core/score.ts'
import { and, copies, counted, number, or, ordinal } from './grammar.ts'
import { names } from './names.ts'

export const caps = (word: string) => word.toUpperCase()

/** "row 2", "rows 1 and 3". */
export const rowList = (rows: readonly number[]) =>
  `${rows.length > 1 ? 'rows' : 'row'} ${and(rows.map((row) => row + 1))}`

const RowList = (rows: readonly number[]) => rowList(rows).replace('r', 'R')

/** Why the tiles of a word miss their clues: its letters, by what the answer has of them. */
export type Mismatch = Record<'rightThere' | 'elsewhere' | 'lacking' | 'usedUp', readonly string[]>

const ruleLine: Record<Rule, string> = {
  free: 'Any different words will do.',
  hard: 'A letter found is in every row below.',
  strict: 'A letter ruled out stays out, and one found is in every row below.',
}

export const reverse = {
  task: 'Find words that earn these clues.',
  /** Each rule in one plain line. */
  ruleLine,
  namedRule: (rule: Rule) => (
    <>
      <b>{names.rule[rule]}:</b> {ruleLine[rule]}
    </>
  ),

  tools: {
    level: (rule: Rule) => `${names.rule[rule]} level`,
    undo: 'Undo',
    hint: 'Hint',
    giveUp: 'Give up',
    showClock: 'Show the clock',
    hideClock: 'Hide the clock',
    clearRows: (count: number): string => (count > 1 ? 'Clear rows' : 'Clear row'),
    reportWord: 'Report it',
    reportScoring: 'Report a scoring error',
  },

  /** Only heard. */
  spoken: {
    board: 'Board',
    answerRow: (answer: string) => `The answer, ${caps(answer)}`,
    /** A row with no `word` is open, or after giving up shows a solution. */
    row: (row: number, word: string | undefined, isPlaying: boolean, isPicked: boolean) =>
      `Row ${row + 1}, ${word ? caps(word) : isPlaying ? 'open' : 'shown'}${isPicked ? ', picked' : ''}`,
    /** Follows a key's letter. */
    spentKey: (row: number) => `spent in row ${row + 1}`,
    rowsLeft: (count: number, answer: string) => `${counted(count, 'row')} to fill against ${caps(answer)}.`,
    holds: (row: number, word: string) => `Row ${row + 1} holds ${caps(word)}.`,
    needs: (row: number, clues: Clues) =>
      `Row ${row + 1} needs: ${clues.map((clue) => names.clue[clue].toLowerCase()).join(', ')}.`,
    solved: 'Solved. Every row fits.',
    gaveUp: (solution: readonly string[]) => `You gave up. A solution: ${caps(solution.join(', '))}.`,
  },

  fits: (word: string, row: number) => `${caps(word)} fits row ${row + 1}.`,
  moved: (word: string, row: number) =>
    `${caps(word)} earns the clues of row ${row + 1}, so it went there. Tap a row to pick it.`,
  noFit: (word: string, clues: VNode) => (
    <>
      No fit: {caps(word)} earns {clues}
    </>
  ),
  answerHas(answer: string, { rightThere, elsewhere, lacking, usedUp }: Mismatch): string {
    const parts = [
      rightThere.length > 0 && `${and(rightThere.map(caps))} right there`,
      elsewhere.length > 0 && `${and(elsewhere.map(caps))} elsewhere`,
      lacking.length > 0 && `no ${or(lacking.map(caps))}`,
      usedUp.length > 0 && `no spare ${or(usedUp.map(caps))}`,
    ]
    return `${caps(answer)} has ${parts.filter(Boolean).join('; ')}.`
  },
  /** The answer's letters at `positions` are missing from their ✓ tiles. */
  put: (answer: string, positions: readonly number[]) =>
    `Put ${and(positions.map((at) => `${caps(answer.charAt(at))} ${ordinal(at)}`))}.`,

  /** It names both rows, since either may be the one just typed. `words` are what the rows hold. */
  clash({ breach, later }: Clash, words: readonly (string | undefined)[]): string {
    if (breach.kind === 'repeated-word')
      return `${caps(breach.word)} can't be in both ${rowList([breach.row, later])}.`
    const [upper, lower] = [breach.row, later].map((row) => `${caps(words[row] ?? '')} in row ${row + 1}`)
    const letter = caps(breach.letter)
    switch (breach.kind) {
      case 'moved-letter':
        return `${upper} shows ${letter} is ${ordinal(breach.position)}, but ${lower} does not keep it there.`
      case 'ruled-out-place':
        return `${upper} shows ${letter} can't be ${ordinal(breach.position)}, but ${lower} has it there.`
      case 'too-few-copies':
        return breach.copies > 1
          ? `${upper} finds ${copies(breach.copies, letter)}, but ${lower} has fewer.`
          : `${upper} finds ${letter}, but ${lower} leaves it out.`
      case 'too-many-copies':
        return breach.copies > 0
          ? `${upper} shows there is no more than ${copies(breach.copies, letter)}, but ${lower} has more.`
          : `${upper} rules out ${letter}, but ${lower} uses it.`
    }
  },

  hints: {
    cleared: (rows: readonly number[]) => `${RowList(rows)} cleared.`,
    letter: (letter: string, position: number, row: number) =>
      `Try ${caps(letter)} ${ordinal(position)} in row ${row + 1}. The next hint gives the word.`,
    soFarSoGood: 'So far so good: your rows can be completed.',
    needsRareWord: 'This can be completed, but only with a rare word.',
    changeRows: (rows: readonly number[]) => `Change ${rowList(rows)} and everyday words will do.`,
    nextHelps: 'The next hint helps with an open row.',
    /** `stranded` is an open row for which no word is left. */
    deadEnd(rows: readonly number[], words: readonly string[], stranded: number | undefined): string {
      const result =
        stranded === undefined ? 'the open rows cannot all be filled' : `no word fits row ${stranded + 1}`
      return `${RowList(rows)} ${rows.length > 1 ? 'are dead ends' : 'is a dead end'}: with ${and(words.map(caps))} there, ${result}.`
    },
    none: 'No hint can be given: no words that Fivefold would suggest solve this puzzle.',
    noSolver: 'The solver could not be started. Go online, reload, and try again.',
  },

  givingUp: {
    title: 'Give up?',
    warning:
      'You will see a solution, and the round counts as a loss. A solve with hints still counts as a win.',
    cancel: 'Keep playing',
    confirm: 'Give up and see a solution',
  },

  levels: {
    title: 'Levels',
    practiceTitle: 'New puzzle',
    warmUp: (rule: Rule) => `${names.rule[rule]} warm-up`,
    print: 'Print this puzzle',
    unfinished: 'Unfinished',
    solvedIn: (time: string) => `Solved in ${time}`,
    gaveUp: 'Gave up',
  },

  spoiler: {
    title: 'Spoiler ahead',
    warning: (isToday: boolean) =>
      `This puzzle shows the answer to ${isToday ? "today's" : "yesterday's"} Guess, which you have not finished. Play that first, and its result will lead back here.`,
    playFirst: (puzzle: number) => `Play Daily ${puzzle}`,
    showAnyway: 'Show it anyway',
  },

  result: {
    solved: (time: string, rule: Rule) => `Solved in ${time} · ${names.rule[rule]}`,
    oneSolution: 'Here is one solution',
    noSolution: 'This one has no solution',
    solutions: 'Solutions',
    changeLevel: 'Change level',
    rarity: 'Rarity',
    rarest: (word: string) => `rarest: ${caps(word)}`,
    noOwnWord: 'no word of your own',
    // The name of the star, and then the few words under it.
    yourBest: 'Your best',
    noHints: 'No hints',
    hints: (count: number) => counted(count, 'hint'),
    bestAndUsual: (best: string, usual: string) => `best ${best}, usual ${usual}`,
    usual: (usual: string) => `usual ${usual}`,
    firstTime: 'a time to beat',
    allYourOwn: 'all your own',
    noStar: 'so no star',
    // Each names a line of words.
    yours: 'Yours',
    theirs: (matched: number) => `Theirs (${matched > 0 ? number(matched) : 'none'} matched)`,
    oneWay: 'One way',
    anotherWay: 'Another way',
  },

  /** The card in Stats. */
  byLevel: {
    title: 'By level',
    columns: { level: 'Level', won: 'Won', unaided: 'No hints', best: 'Best', usual: 'Usual' },
    times: 'Times are of solves with no hints.',
    oneStreak: 'A win at any level keeps the one streak.',
  },

  /** The printed page. */
  worksheet: {
    title: (puzzle: string | undefined) => (puzzle ? `Fivefold Reverse No. ${puzzle}` : 'Fivefold Reverse'),
    task: (answer: string) => (
      <>
        The answer is <b>{caps(answer)}</b>. Write a five-letter word in each row that earns exactly its
        clues.
      </>
    ),
    correct: (answer: string) => `The letter is in this place in ${caps(answer)}.`,
    present: (answer: string) => `It is in ${caps(answer)}, in a different place.`,
    absent: (answer: string) =>
      `It is not in ${caps(answer)}, or other tiles of the row have used every copy.`,
    /** Paper cannot refuse a word, so it spells the whole rule out. */
    rule: (rule: Rule, answer: string) => (
      <>
        <b>{names.rule[rule]}.</b>{' '}
        {
          {
            free: 'Any words will do, so long as they differ.',
            hard: 'The words must differ, and a letter found in one row is in every row below it.',
            strict: `A letter that ${caps(answer)} lacks is used in one row at most. A letter found in one row is in every row below it, and never again in a place where it was not ✓. Only one row may have a spare copy of it.`,
          }[rule]
        }
      </>
    ),
    crossOff: 'Cross off each letter as you spend it:',
  },
}
