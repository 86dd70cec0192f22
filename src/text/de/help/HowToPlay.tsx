import type { VNode } from 'preact'
import type { Word } from '../../../core/word.ts'
import { AskWhy, ClueKey, HOME, helpHref, pageHref, practiceHref } from '../../../pages/help/parts.ts'

export function HowToPlay(): VNode {
  return (
    <>
      <AskWhy answer={'apfel' as Word} guesses={['alles', 'apfel'] as Word[]} />
      <ClueKey details={{ absent: 'Nicht im Wort, oder nicht so oft.' }} />
      <a class="button primary" href={HOME}>
        Zum heutigen Rätsel
      </a>
      <p>
        Gib ein Wort ein, das die Zeile füllt, und drücke Enter. Ä, Ö, Ü und ß brauchen zwei Felder: AE, OE,
        UE und SS. Ein falsches Wort kostet einen Versuch, ein abgelehntes nichts.
      </p>
      <p>
        Alle bekommen dasselbe <a href={helpHref('daily')}>Tagesrätsel</a>, und unter{' '}
        <a href={pageHref('today')}>Heute</a> warten weitere. Die <a href={practiceHref('guess')}>Übung</a>{' '}
        ist unbegrenzt. Dein Verlauf bleibt auf diesem Gerät, in der <a href={pageHref('stats')}>Bilanz</a>.
      </p>
    </>
  )
}
