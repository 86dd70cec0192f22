import type { VNode } from 'preact'
import { ReportButton } from '../../play/Report.tsx'
import { HOME, helpHref, pageHref } from '../../routing/routes.ts'
import { Icon } from '../../ui/Icon.tsx'
import { TOPICS, type Topic } from './topics.ts'
import './Onward.css'

/** The foot of every Help page: the next topic first, then the others, then a way out. */
export function Onward({ from }: { from: Topic | undefined }): VNode {
  const nextPlace = from ? TOPICS.indexOf(from) + 1 : 0
  const next = from && TOPICS[nextPlace]
  const others = TOPICS.filter((topic) => topic !== from && topic !== next)
  return (
    <nav class="onward stack" aria-label="More help">
      {next && <TopicLink topic={next} isNext />}
      <h2>{from ? 'More help' : 'Learn more'}</h2>
      <div>
        {others.map((topic) => (
          <TopicLink key={topic.slug} topic={topic} isBrief={from !== undefined} />
        ))}
      </div>
      <div class="actions">
        {from && (
          <a class="button" href={HOME}>
            Play today's puzzle
          </a>
        )}
        <a class="button" href={from ? pageHref('help') : pageHref('about')}>
          {from ? 'How to play' : 'About'}
        </a>
        <ReportButton report={{ kind: 'contact' }}>Contact</ReportButton>
      </div>
    </nav>
  )
}

function TopicLink({ topic, isNext, isBrief }: { topic: Topic; isNext?: boolean; isBrief?: boolean }): VNode {
  return (
    <a class={isNext ? 'topic-link card' : 'topic-link'} href={helpHref(topic.slug)}>
      <span>
        <b>{isNext ? `Next: ${topic.title}` : topic.title}</b>{' '}
        {!isBrief && <span class="quiet small">{topic.lead}</span>}
      </span>
      <Icon path={isNext ? 'M5 12h14m-6-6 6 6-6 6' : 'm9 6 6 6-6 6'} />
    </a>
  )
}
