import type { VNode } from 'preact'
import { today, useClock } from '../../platform/clock.ts'
import { Problem } from '../../play/Problem.tsx'
import { roundLeftForHelp } from '../../play/visit.ts'
import { pageHref } from '../../routing/routes.ts'
import { text } from '../../text/text.ts'
import { Icon } from '../../ui/Icon.tsx'
import { Page } from '../../ui/Page.tsx'
import { Onward } from './Onward.tsx'
import './HelpPage.css'

/** `topic` is a slug, or empty for the first page. The pages themselves are in `text/<language>/help/`. */
export function HelpPage({ topic: slug }: { topic: string }): VNode {
  const { help } = text
  const day = useClock(today)
  const topic = help.topics.find((each) => each.slug === slug)
  if (slug && !topic) {
    return (
      <Problem title={help.noTopicTitle} detail={help.noTopic(slug.slice(0, 40))}>
        <a class="button" href={pageHref('help')}>
          {help.seeAll}
        </a>
      </Problem>
    )
  }
  const { title, lead } = topic ?? help
  const Content = topic ? help.pages[topic.slug] : help.HowToPlay
  return (
    <Page width="wide" title={title} lead={lead}>
      {roundLeftForHelp.href && (
        <a class="button plain help-back" href={roundLeftForHelp.href}>
          <Icon path="m15 5-7 7 7 7" />
          {help.backToRound}
        </a>
      )}
      <div class="columns help-columns">
        <div class="help stack">
          <Content today={day} />
        </div>
        <Onward from={topic} />
      </div>
    </Page>
  )
}
