import { signal } from '@preact/signals'
import { type GuessRound, guessStatus, newGuessRound } from '../../core/guess-round.ts'
import { inLanguage } from '../../core/language/language.ts'
import { playedCode } from '../../core/played-round.ts'
import { isRoundOf } from '../../core/round.ts'
import { packOf } from '../../core/word-pack.ts'
import { readRecord, recordOf } from '../../history/history.ts'
import { keep, kept } from '../../platform/kept.ts'
import { draftName, type Play } from '../../play/session.ts'
import { loadPack } from '../../words/packs.ts'
import { WANTS_NEW_DRILL } from './DrillLink.tsx'
import { type Drill, drillAnswer } from './drill.ts'

// A drill is kept only so that closing the app does not lose it. It never enters history.
const POSITION = 'drill/position'
const ROUND = 'drill/round'

function keptRound(): GuessRound | undefined {
  try {
    const round = readRecord(JSON.parse(kept(ROUND)))
    return typeof round !== 'string' && isRoundOf('guess', round) ? round : undefined
  } catch {
    return undefined
  }
}

/** The drill in play, or a new one. */
export async function openDrill(drill: Drill): Promise<Play<'guess'>> {
  const { rows, rule } = drill.round
  const words = await loadPack(packOf(drill.round))
  const lexicon = await words.lexicon()
  const position = `${playedCode(drill.round)}/${drill.row}`
  const last = kept(POSITION) === position ? keptRound() : undefined
  const fresh = (): GuessRound => {
    const puzzle = {
      ...inLanguage(words.language),
      answer: drillAnswer(lexicon, drill, last?.puzzle.answer, Math.random),
      message: '',
    }
    const moves = rows.slice(0, drill.row).map(({ word }) => ({ kind: 'guess', word, at: 0 }) as const)
    return { ...newGuessRound({ mode: 'practice', id: 'drill' }, puzzle, rule), moves }
  }
  const goesOn = last && (guessStatus(last) === 'playing' || !kept(WANTS_NEW_DRILL))
  const round = signal(goesOn ? last : fresh())
  const commit = (next: GuessRound): void => {
    round.value = next
    keep(ROUND, JSON.stringify(recordOf(next)))
  }
  if (!goesOn) keep(draftName(round.value), '')
  keep(WANTS_NEW_DRILL, '')
  keep(POSITION, position)
  commit(round.value)
  return { round, words, commit }
}
