import type { PlayedFor } from '../../worker/guess-jobs.ts'
import type { Text } from '../text.ts'
import { countedWords } from './coach-lessons.ts'
import { review } from './coach-review.tsx'
import { caps, counted, number } from './grammar.ts'

const fit = (count: number) => counted(count, 'Wort passt', 'Wörter passen')

/** The words among which the suggestions look for the answer, in the dative. */
function pool({ kind, count }: PlayedFor): string {
  if (kind === 'likely') return `${number(count)} Favoriten`
  return kind === 'any'
    ? counted(count, 'passenden Wort', 'passenden Wörtern')
    : counted(count, 'Alltagswort', 'Alltagswörtern')
}

/** `position` counts from 0. */
const tile = (row: number, position: number, letter: string) => (
  <>
    Zeile {row}, Feld {position + 1}: <b>{caps(letter)}</b>
  </>
)

export const solver = {
  title: 'Raten-Löser',
  board: 'Deine Versuche',
  row: (row) => `Zeile ${row}`,
  rule: 'Regel',
  letters: 'Buchstaben',
  clear: 'Leeren',
  undo: 'Zurück',
  reload: 'Lade die Seite neu; deine Zeilen bleiben.',

  guidance: {
    type: 'Gib einen Versuch aus irgendeinem Spiel ein.',
    tap: 'Tippe jedes Feld an, bis der Hinweis stimmt.',
    full: 'Alle sechs Zeilen sind voll. Antippen ändert den Hinweis.',
    unlisted: (word) => `${caps(word)} ist nicht in der Liste, die Hinweise zählen aber.`,
    solved: 'Gelöst.',
  },

  gist: {
    fits: (count) => `${fit(count)}.`,
    try: (word) => `Probier ${caps(word)}.`,
    mayOffend: 'Das beste Wort ist heikel: siehe unten.',
    nothingFits: 'Kein Wort der Liste passt: siehe unten.',
    awaitingClues: 'Noch passt nichts. Stimmen alle Hinweise?',
    awaitingCluesHeard: 'Bisher passt nichts: Stell die Hinweise ein.',
    confirmClues: 'Stimmt so',
  },

  toReview: {
    won: 'Spiel analysieren',
    perhapsWon: (word) => `${caps(word)} war richtig? Zur Analyse`,
    lost: 'Verloren? Mit Zielwort analysieren',
  },

  clash: {
    title: 'Kein Wort der Liste passt',
    explanation: (tiles) =>
      `Vielleicht fehlt das Wort in unserer Liste. Steht es darin, ${tiles > 1 ? 'können nicht alle diese Felder stimmen:' : 'kann dieses Feld nicht stimmen:'}`,
    is: (row, position, letter, clue) => (
      <>
        {tile(row, position, letter)} hat {clue}
      </>
    ),
    slip: (fits) => `Der wahrscheinlichste Fehler (${fit(fits)} dann):`,
    shouldBe: (row, position, letter, clue) => (
      <>
        {tile(row, position, letter)} braucht {clue}
      </>
    ),
    fix: 'Beheben',
  },

  suggestions: {
    title: 'Beste nächste Versuche',
    searching: 'Suche läuft …',
    playingFor: (playedFor) =>
      `Gerechnet wird mit ${pool(playedFor)}. Tippe auf ein Wort, um es einzusetzen.`,
    show: 'Zeigen',
    mayOffend: 'evtl. anstößig',
    rare: 'selten',
    claim(suggestion, playedFor, fits) {
      const { standing, mostLeft } = suggestion
      if (standing === 'certain') return ['das einzige passende Wort', 'in unserer Liste']
      if (standing === 'favourite')
        return ['am wahrscheinlichsten', counted(fits - 1, 'weiteres passt', 'weitere passen')]
      const leaves = `lässt höchstens ${number(mostLeft)} von ${number(playedFor.count)} übrig`
      return [
        review.detail.outlook(suggestion),
        `${standing === 'fits' ? 'kann gewinnen' : 'testet Buchstaben'} · ${leaves}`,
      ]
    },
  },

  words: {
    title: fit,
    likely: (count) => countedWords(count, false),
    likelyList: 'Favoriten',
    others: (count) => counted(count, 'weiteres Wort', 'weitere Wörter'),
    othersList: 'Weniger wahrscheinliche Wörter',
  },

  whyHint({ standing, mostLeft }, playedFor) {
    if (standing === 'certain') return 'Kein anderes Wort unserer Liste passt zu deinen Hinweisen.'
    if (standing === 'favourite')
      return 'Es ist das wahrscheinlichste Wort zu deinen Hinweisen, aber nicht das einzige.'
    const leaves = `Von ${pool(playedFor)} ${mostLeft === 1 ? 'bleibt' : 'bleiben'} in jedem Fall höchstens ${number(mostLeft)}.`
    return `${leaves} ${standing === 'fits' ? 'Zu deinen Hinweisen passt es auch.' : 'Gewinnen kann es nicht, aber es testet Buchstaben.'}`
  },
} satisfies Text['solver']
