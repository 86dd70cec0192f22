import { MAX_CHAT_FILE_BYTES } from '../../core/chat/league-results.ts'

export type FileFault = {
  kind:
    | 'file-too-large'
    | 'picture'
    | 'web-page'
    | 'workbook'
    | 'slack-zip'
    | 'damaged-zip'
    | 'no-chat-in-zip'
    | 'several-files'
}

export type ChatFile = { kind: 'text'; text: Blob; name: string | undefined } | FileFault

/** What WhatsApp, Telegram and Messenger call the chat, beside any documents that were sent in it. */
const CHAT_NAME = /(?:^|\/)(?:_chat\.txt|result\.json|message_\d+\.json|[^/]*whatsapp[^/]*\.txt)$/i
const TEXT_NAME = /\.(?:txt|json|csv|tsv)$/i
const WORKBOOK_NAME = /\.(?:xls[xmb]?|ods|numbers)$/i
/** What an .xlsx holds, should it have lost its name. */
const WORKBOOK_PART = 'xl/workbook.xml'
const SLACK_PART = /(?:^|\/)channels\.json$/
/** The twin that macOS packs with each file. */
const METADATA_NAME = /(?:^|\/)\._/

/** The chat's text, still as bytes. Of a zip, only the list of names and that one file are read. */
export async function openChatFile(file: File): Promise<ChatFile> {
  const name = /^WhatsApp Chat (?:-|with) (.+?)(?: ?\(\d+\))?\.\w+$/.exec(file.name)?.[1]
  if (/^(?:image|video)\//.test(file.type)) return { kind: 'picture' }
  if (/\.html?$/i.test(file.name)) return { kind: 'web-page' }
  if (WORKBOOK_NAME.test(file.name)) return { kind: 'workbook' }
  if ((await file.slice(0, 4).text()) !== 'PK\x03\x04')
    return file.size > MAX_CHAT_FILE_BYTES ? { kind: 'file-too-large' } : { kind: 'text', text: file, name }

  const { unzipRaw } = await import('unzipit')
  try {
    const { entries } = await unzipRaw(file)
    if (entries.some((entry) => entry.name === WORKBOOK_PART)) return { kind: 'workbook' }
    if (entries.some((entry) => SLACK_PART.test(entry.name))) return { kind: 'slack-zip' }
    const texts = entries.filter((entry) => TEXT_NAME.test(entry.name) && !METADATA_NAME.test(entry.name))
    const named = texts.filter((entry) => CHAT_NAME.test(entry.name))
    const [chat, another] = named.length > 0 ? named : texts
    if (!chat) return { kind: 'no-chat-in-zip' }
    if (another) return { kind: 'several-files' }
    // The library stops as soon as a file unpacks to more than it declared.
    if (chat.size > MAX_CHAT_FILE_BYTES) return { kind: 'file-too-large' }
    return { kind: 'text', text: await chat.blob(), name }
  } catch {
    return { kind: 'damaged-zip' }
  }
}
