import { dsvFormat } from 'd3-dsv'
import { type Export, exportOf } from './export.ts'

/** The headings of the columns, the surest first. */
const SENDER = ['author', 'sender name', 'sender', 'from', 'username', 'user', 'name']
const TEXT = ['content', 'text', 'message', 'body']
const DATE = ['date', 'message date', 'timestamp']

/** A row for each message, as DiscordChatExporter and the programs that export a phone's messages write. */
export function readCsvExport(text: string): Export | { kind: 'unread-export'; format: string } | undefined {
  const firstLine = /^.*/.exec(text.trimStart().slice(0, 1000))?.[0].toLowerCase() ?? ''
  for (const format of [',', ';', '\t'].map(dsvFormat)) {
    const headings = format.parseRows(firstLine)[0]?.map((heading) => heading.trim()) ?? []
    const columnOf = (names: string[]): number =>
      names.map((name) => headings.indexOf(name)).find((column) => column >= 0) ?? -1
    const [sender, words, date] = [columnOf(SENDER), columnOf(TEXT), columnOf(DATE)]
    if (headings.length < 2 || (words < 0 && !headings.includes('contents'))) continue
    if (sender < 0 || words < 0) return { kind: 'unread-export', format: 'CSV' }
    const messages = format.parseRows(text.trimStart()).slice(1)
    return exportOf(undefined, messages, (row) => ({
      sender: row[sender],
      text: String(row[words] ?? ''),
      date: String(row[date] ?? ''),
    }))
  }
  return undefined
}
