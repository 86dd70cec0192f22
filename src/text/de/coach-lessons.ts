import type { Breach } from '../../core/rules.ts'
import type { Lesson } from '../../worker/guess-jobs.ts'
import { and, atPlace, caps, copies, counted, groups, number, numberWord, percent } from './grammar.ts'

/** A likely answer is a "Favorit". Both nouns end in -en in every form but the nominative singular. */
export const countedNoun = (hindsight: boolean): string => (hindsight ? 'Kandidat' : 'Favorit')

export const countedWords = (count: number, hindsight: boolean) =>
  counted(count, countedNoun(hindsight), `${countedNoun(hindsight)}en`)

export function ignoredClue(breach: Breach): string {
  const row = `Zeile ${breach.row + 1}`
  switch (breach.kind) {
    case 'repeated-word':
      return `${caps(breach.word)} stand schon in ${row}.`
    case 'moved-letter':
      return `${row} hatte gezeigt, dass das ${caps(breach.letter)} ${atPlace(breach.position)} steht.`
    case 'ruled-out-place':
      return `${row} hatte gezeigt, dass das ${caps(breach.letter)} nicht ${atPlace(breach.position)} steht.`
    case 'too-few-copies':
      return `${row} hatte gezeigt, dass das Wort ${breach.copies > 1 ? 'mindestens ' : ''}${copies(breach.copies, breach.letter)} hat.`
    case 'too-many-copies':
      return `${row} hatte gezeigt, dass das Wort ${breach.copies > 0 ? 'nur ' : ''}${copies(breach.copies, breach.letter)} hat.`
  }
}

const finer = (lesson: Extract<Lesson, { betterGroups: number }>) =>
  `${caps(lesson.better)} trennt mehr Wörter: Seine Hinweise teilen sie in ${number(lesson.betterGroups)} Gruppen, deine in ${number(lesson.groups)}.`

export function lesson(lesson: Lesson, hindsight: boolean): string {
  const noun = countedNoun(hindsight)
  const many = (count: number): string => `${number(count)} ${noun}en`
  const split = (among: number, count: number): string =>
    count === among
      ? `Jeder der ${many(among)} ergibt andere Hinweise`
      : `Es teilt ${many(among)} in ${groups(count)}`
  const fewHad = (holders: number, among: number): string =>
    `${holders === 0 ? 'Keiner' : `Nur ${number(holders)}`} der ${many(among)} ${holders > 1 ? 'hatten' : 'hatte'}`
  switch (lesson.kind) {
    case 'only-word':
      return 'Kein anderes Wort unserer Liste passte.'
    case 'last-answer':
      return `Der letzte ${noun}.`
    case 'well-chosen-win':
      return lesson.among === 2
        ? `Zwei ${noun}en waren übrig: ein Münzwurf, und du hast ihn gewonnen.`
        : `Einer von ${many(lesson.among)}, und auch ohne Treffer eine gute Wahl.`
    case 'fair-try':
      return `Einen Versuch wert: Es war einer von ${many(lesson.among)}.`
    case 'good-probe':
      return `Es konnte nicht gewinnen, war aber eine Zeile wert: ${split(lesson.among, lesson.groups)}.`
    case 'good-split':
      return lesson.groups === lesson.among
        ? `Gut gewählt: ${split(lesson.among, lesson.groups)}.`
        : `Gut gewählt: Von ${many(lesson.among)} bleiben in jedem Fall höchstens ${number(lesson.largest)}.`
    case 'nothing-to-offer':
      return 'Der Coach weiß kein besseres Wort.'
    case 'rarer-words':
      return `Kein Favorit passte. Unter den selteneren Wörtern, die passten, war das ${lesson.isFault ? 'nicht die beste' : 'eine gute'} Wahl.`
    case 'ignored-clue':
      return ignoredClue(lesson.breach)
    case 'unlikely-answer':
      return `${caps(lesson.word)} passte zu den Hinweisen, ist aber kein Favorit. Seltene Wörter und die meisten gebeugten Formen zählen nicht dazu.`
    case 'look-alikes':
      return `Teste bei ${many(lesson.among)} wie ${caps(lesson.shape)} mehrere Buchstaben auf einmal: ${caps(lesson.better)} prüft ${and(lesson.letters.map(caps))}.`
    case 'risked-loss':
      return `${lesson.areRowsRunningOut ? 'Werden die Zeilen knapp, geht Sicherheit vor' : 'Denk voraus'}: Selbst wenn der Coach weiterspielt, verliert das in ${percent(1 - lesson.winChance)} der Fälle. ${caps(lesson.better)} ist sicherer.`
    case 'repeated-letter':
      return `${fewHad(lesson.holders, lesson.among)} ein zweites ${caps(lesson.letter)}: Probier lieber einen neuen Buchstaben.`
    case 'rare-letter':
      return `${fewHad(lesson.holders, lesson.among)} ein ${caps(lesson.letter)}, das Feld brachte also wenig.`
    case 'telling-letter':
      return `Das ${caps(lesson.letter)} war einen Test wert: Es steckte in ${number(lesson.holders)} der ${many(lesson.among)}, also schließt jeder Hinweis dazu viele aus.`
    case 'vowel-heavy':
      return `Bei ${numberWord(lesson.vowels)} Vokalen bleibt wenig Platz für Konsonanten. ${finer(lesson)}`
    case 'more-groups':
      return finer(lesson)
    case 'easier-groups':
      return `Das ergibt mindestens so viele Gruppen wie ${caps(lesson.better)}, aber sie zu lösen dauert länger.`
  }
}
