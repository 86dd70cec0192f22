import type { VNode } from 'preact'
import { lastLevel } from '../../play/catalogue.ts'
import { ReportButton } from '../../play/Report.tsx'
import { dailyHref, pageHref } from '../../routing/routes.ts'
import { Fold } from '../../ui/Fold.tsx'
import { Page } from '../../ui/Page.tsx'
import './AboutPage.css'
import { useEffect, useState } from 'preact/hooks'
import { NOT_DOWNLOADED } from '../../play/lazy.tsx'

const NOTICES = {
  scowl: 'SCOWL, the word list',
  wordnet: 'WordNet, a source of meanings',
  'popular-english-words': 'Popular English Words, for how common each is',
  libraries: 'Software libraries',
}

export function AboutPage(): VNode {
  return (
    <Page title="About" lead={`Fivefold ${import.meta.env.FIVEFOLD_VERSION}`}>
      <p>
        Find the word. Then find the guesses. In <a href={dailyHref('guess')}>Guess</a>, clues lead you to the
        answer. In <a href={dailyHref(lastLevel())}>Reverse</a>, you have the answer and find the guesses.
        These and <a href={pageHref('today')}>the other puzzles</a> are new every day, and all of them work
        offline.
      </p>
      <p>
        Fivefold is independent. It is not made or endorsed by the New York Times, which owns Wordle, and has
        no tie to it.
      </p>
      <div class="actions">
        <a class="button" href={pageHref('help')}>
          How to play
        </a>
        <ReportButton report={{ kind: 'contact' }}>Contact</ReportButton>
      </div>
      <section class="about-section stack">
        <h2>Privacy</h2>
        <p>
          No account, no adverts, no tracking. Your rounds stay on this device, unless you share or export
          them.
        </p>
      </section>
      <section class="about-section stack">
        <h2>With thanks</h2>
        <p>The word list draws on the UK Advanced Cryptics Dictionary:</p>
        <div class="card about-cryptics">
          <Notice name="ukacd" />
        </div>
        <div>
          {Object.entries(NOTICES).map(([name, title]) => (
            <Fold key={name} title={title}>
              <Notice name={name} />
            </Fold>
          ))}
        </div>
      </section>
    </Page>
  )
}

/** A file of `notices/`, word for word. Only its line breaks give way, to fit a phone. */
export function Notice({ name }: { name: string }): VNode {
  const [text, setText] = useState<string | null>('')
  useEffect(() => {
    fetch(`notices/${name}.txt`)
      .then((response) => (response.ok ? response.text() : null))
      .then(setText, () => setText(null))
  }, [name])
  if (text === null) return <p role="alert">{NOT_DOWNLOADED}</p>
  return (
    <div class="notice stack" data-notice={name}>
      {text.split(/\n\s*\n/).map((paragraph, index) => (
        <p key={index}>{paragraph.startsWith('== ') ? <b>{paragraph}</b> : paragraph}</p>
      ))}
    </div>
  )
}
