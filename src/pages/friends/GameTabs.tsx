import type { VNode } from 'preact'
import type { Table } from '../../core/league/games.ts'
import { tableHref } from '../../routing/routes.ts'
import { text } from '../../text/text.ts'

interface Props {
  readonly label: string
  readonly tables: readonly Table[]
  readonly shown?: Table
  readonly onTable: (table: Table) => void
}

export function GameTabs({ label, tables, shown, onTable }: Props): VNode {
  return (
    <nav class="friends-tabs" aria-label={label}>
      {tables.map((table) => (
        <a
          key={table}
          href={tableHref(table)}
          aria-current={table === shown ? 'page' : undefined}
          onClick={(event) => {
            event.preventDefault()
            onTable(table)
          }}
        >
          {text.friends.tableName(table)}
        </a>
      ))}
    </nav>
  )
}
