import type { VNode } from 'preact'
import type { Table } from '../../core/league/games.ts'
import { tableHref } from '../../routing/routes.ts'
import { text } from '../../text/text.ts'
import { Select } from './Select.tsx'

/** More would push the table down a phone's screen, so the rest are in a list. */
const MAX_TABS = 2

interface Props {
  readonly tables: readonly Table[]
  readonly shown: Table
  readonly onTable: (table: Table) => void
}

export function GameTabs({ tables, shown, onTable }: Props): VNode {
  const { games, moreGames, tableName } = text.friends
  const all = tables.includes(shown) ? tables : [...tables, shown]
  const tabs = all.length > MAX_TABS + 1 ? all.slice(0, MAX_TABS) : all
  const rest = all.slice(tabs.length)
  return (
    <nav class="friends-tabs" aria-label={games}>
      {tabs.map((table) => (
        <a
          key={table}
          class={table === shown ? 'button primary' : 'button'}
          href={tableHref(table)}
          aria-current={table === shown ? 'page' : undefined}
          onClick={(event) => {
            event.preventDefault()
            onTable(table)
          }}
        >
          {tableName(table)}
        </a>
      ))}
      {rest.length > 0 && (
        <Select<Table | ''>
          label={moreGames}
          isLabelUnseen
          options={[
            ...(rest.includes(shown) ? [] : [['', moreGames] as const]),
            ...rest.map((table) => [table, tableName(table)] as const),
          ]}
          value={rest.includes(shown) ? shown : ''}
          onChange={(table) => table && onTable(table)}
        />
      )}
    </nav>
  )
}
