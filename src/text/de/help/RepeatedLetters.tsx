import type { VNode } from 'preact'
import type { Word } from '../../../core/word.ts'
import {
  AnyPair,
  EveryTile,
  Fold,
  Mark,
  MistakeShown,
  Symbols,
  TwoPasses,
} from '../../../pages/help/parts.ts'
import { MISTAKES } from './mistakes.ts'

const RATTE = 'ratte' as Word
const TRITT = 'tritt' as Word

export function RepeatedLetters(): VNode {
  return (
    <>
      <EveryTile guess={'alles' as Word} answer={'apfel' as Word} />
      <p>
        Jeder Buchstabe des Zielworts zählt nur einmal. APFEL hat ein L, also bekommt das zweite L von ALLES{' '}
        <Mark clue="absent" />. RATTE hat zwei T, und TRITT will drei:
      </p>
      <EveryTile guess={TRITT} answer={RATTE} />

      <h2>Zwei Durchgänge</h2>
      <p>
        Zuerst bekommt jeder Buchstabe, der richtig steht, <Mark clue="correct" />. Dann bekommen die anderen
        Felder von links her <Mark clue="present" />, solange der Vorrat reicht.
      </p>
      <TwoPasses guess={TRITT} answer={RATTE} />

      <h2>Probier es selbst</h2>
      <AnyPair language="de" answer={'essen' as Word} guess={'seele' as Word} />

      <h2>Vier typische Fehler</h2>
      <p>So lassen sich Hinweise falsch bestimmen. Öffne einen Fehler und sieh, woran es scheitert.</p>
      <div>
        {MISTAKES.map((mistake) => (
          <Fold key={mistake.name} title={<Symbols>{mistake.name}</Symbols>}>
            <MistakeShown {...mistake} />
          </Fold>
        ))}
      </div>
    </>
  )
}
