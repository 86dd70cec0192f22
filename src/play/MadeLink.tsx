import type { VNode } from 'preact'
import { fullLink } from './routes.ts'
import { ShareButtons } from './ShareButtons.tsx'
import './MadeLink.css'

/** The link that a maker has made, ready to send. */
export function MadeLink({ href }: { href: string }): VNode {
  return (
    <section class="card stack" aria-label="Your link">
      <p class="made-link small" data-link="">
        {fullLink(href)}
      </p>
      <ShareButtons text={fullLink(href)}>
        <a class="button" href={href}>
          Try it
        </a>
      </ShareButtons>
    </section>
  )
}
