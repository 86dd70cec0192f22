import type { VNode } from 'preact'
import { useEffect, useState } from 'preact/hooks'
import { LANGUAGES, languageTraits } from '../../core/language/language.ts'
import { buildVersion } from '../../platform/version.ts'
import { lastLevel } from '../../play/catalogue.ts'
import { ReportButton } from '../../play/Report.tsx'
import { dailyHref, HOME, pageHref } from '../../routing/routes.ts'
import { text } from '../../text/text.ts'
import { Fold } from '../../ui/Fold.tsx'
import { Alert } from '../../ui/Live.tsx'
import { Page } from '../../ui/Page.tsx'
import './AboutPage.css'

export function AboutPage(): VNode {
  const { about } = text
  const wordLists = LANGUAGES.filter((language) => language !== 'en').map((language): [string, string] => [
    `words-${language}`,
    about.wordListNotice(languageTraits(language).name),
  ])
  return (
    <Page title={about.title} lead={about.version(buildVersion)}>
      <p>
        {about.games({
          guess: HOME,
          reverse: dailyHref(lastLevel()),
          today: pageHref('today'),
        })}
      </p>
      <p>{about.independence}</p>
      <div class="actions">
        <a class="button" href={pageHref('help')}>
          {about.howToPlay}
        </a>
        <ReportButton report={{ kind: 'contact' }}>{text.report.contact}</ReportButton>
      </div>
      <section class="about-section stack">
        <h2>{about.privacyTitle}</h2>
        <p>{about.privacy}</p>
      </section>
      <section class="about-section stack">
        <h2>{about.thanks}</h2>
        <p>{about.cryptics}</p>
        <div class="card about-cryptics">
          <Notice name="ukacd" />
        </div>
        <div>
          {[...Object.entries(about.notices), ...wordLists].map(([name, title]) => (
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
function Notice({ name }: { name: string }): VNode {
  const [notice, setNotice] = useState<string | null>('')
  useEffect(() => {
    fetch(`notices/${name}.txt`)
      .then((response) => (response.ok ? response.text() : null))
      .then(setNotice, () => setNotice(null))
  }, [name])
  if (notice === null) return <Alert>{text.faults.notDownloaded}</Alert>
  return (
    <div class="notice stack" data-notice={name} lang="en" translate={false}>
      {notice.split(/\n\s*\n/).map((paragraph, index) => (
        <p key={index}>{paragraph.startsWith('== ') ? <b>{paragraph}</b> : paragraph}</p>
      ))}
    </div>
  )
}
