import type { VNode } from 'preact'
import { ReportButton } from '../../play/Report.tsx'
import { HOME, helpHref, pageHref } from '../../routing/routes.ts'
import { text } from '../../text/text.ts'
import { Icon } from '../../ui/Icon.tsx'
import type { HelpTopic } from './topic.ts'
import './Onward.css'

/** The foot of every Help page: the next topic first, then the others, then a way out. */
export function Onward({ from }: { from: HelpTopic | undefined }): VNode {
  const { help } = text
  const nextPlace = from ? help.topics.indexOf(from) + 1 : 0
  const next = from && help.topics[nextPlace]
  const others = help.topics.filter((topic) => topic !== from && topic !== next)
  return (
    <nav class="onward stack" aria-label={help.moreHelp}>
      {next && <TopicLink topic={next} isNext />}
      <h2>{from ? help.moreHelp : help.learnMore}</h2>
      <div>
        {others.map((topic) => (
          <TopicLink key={topic.slug} topic={topic} isBrief={from !== undefined} />
        ))}
      </div>
      <div class="actions">
        {from && (
          <a class="button" href={HOME}>
            {help.play}
          </a>
        )}
        <a class="button" href={from ? pageHref('help') : pageHref('about')}>
          {from ? help.title : text.about.title}
        </a>
        <ReportButton report={{ kind: 'contact' }}>{text.report.contact}</ReportButton>
      </div>
    </nav>
  )
}

function TopicLink({
  topic,
  isNext,
  isBrief,
}: {
  topic: HelpTopic
  isNext?: boolean
  isBrief?: boolean
}): VNode {
  return (
    <a class={isNext ? 'topic-link card' : 'topic-link'} href={helpHref(topic.slug)}>
      <span>
        <b>{isNext ? text.help.next(topic.title) : topic.title}</b>{' '}
        {!isBrief && <span class="quiet small">{topic.lead}</span>}
      </span>
      <Icon path={isNext ? 'M5 12h14m-6-6 6 6-6 6' : 'm9 6 6 6-6 6'} />
    </a>
  )
}
