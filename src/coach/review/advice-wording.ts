import { counted, figure } from '../../ui/wording.ts'
import type { Suggestion, WordsThatFit } from '../../worker/guess-jobs.ts'
import { outlookText } from './wording.ts'

export function fitsText({ likely, others }: WordsThatFit): string {
  return counted(likely.length + others.length, 'word fits', 'words fit')
}

/** The words that the suggestions play for. */
export function playedForText({ likely, others, playedFor }: WordsThatFit): string {
  if (likely.length > 0) return counted(playedFor, 'likely answer')
  return playedFor < others.length
    ? counted(playedFor, 'everyday word')
    : counted(playedFor, 'word that fits', 'words that fit')
}

/** A suggestion's claim, and its small print. Only a word with no rival in the whole list is called certain. */
export function suggestionText(
  suggestion: Suggestion,
  advice: WordsThatFit,
): [claim: string, detail: string] {
  const { standing, mostLeft } = suggestion
  if (standing === 'certain') return ['the only word that fits', 'in our list']
  if (standing === 'favourite') {
    const rivals = advice.likely.length + advice.others.length - 1
    return ['the likeliest word', counted(rivals, 'other also fits', 'others also fit')]
  }
  const leaves = `leaves at most ${figure(mostLeft)} of the ${figure(advice.playedFor)}`
  return [outlookText(suggestion), `${standing === 'fits' ? 'could win' : 'tests letters'} · ${leaves}`]
}

export function hintText({ standing, mostLeft }: Suggestion, advice: WordsThatFit): string {
  if (standing === 'certain') return 'No other word in our list fits your clues.'
  if (standing === 'favourite')
    return 'It is the likeliest word that fits your clues, though not the only one.'
  const leaves = `Whatever its clues, at most ${figure(mostLeft)} of the ${playedForText(advice)} will be left.`
  return `${leaves} ${standing === 'fits' ? 'It fits your clues, too.' : 'It cannot win, but it tests letters.'}`
}
