import type { VNode } from 'preact'
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks'
import type { Group } from '../../core/league/group.ts'
import type { PeriodTable, Season } from '../../core/league/periods.ts'
import type { Player } from '../../core/league/players.ts'
import { spanText, tableText } from '../../core/league/table-text.ts'
import { download } from '../../platform/download.ts'
import { canSharePictures, copyPicture, copyText, sharePicture } from '../../platform/share.ts'
import { fullLink, sharedTableHref } from '../../routing/routes.ts'
import { text } from '../../text/text.ts'
import { Dialog } from '../../ui/Dialog.tsx'
import { News } from '../../ui/Live.tsx'
import { AskNames } from './AskNames.tsx'
import { fitted } from './fit-text.ts'
import { captionOf, inSentence, recapText } from './recap-text.ts'
import { sharedTitle, underSharedNames } from './shared-names.ts'
import { tableLink } from './table-link.ts'
import { drawTable } from './table-picture.ts'
import './ShareTable.css'

interface Props {
  readonly group: Group
  readonly players: readonly Player[]
  readonly season: Season
  readonly table: PeriodTable
}

export function ShareTable(props: Props): VNode {
  const [isOpen, setOpen] = useState(false)
  return (
    <>
      <button type="button" class="button primary" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {text.friends.sharing.shareTable}
      </button>
      {isOpen && <ShareDialog {...props} onClose={() => setOpen(false)} />}
    </>
  )
}

const LONGEST_NAME_IN_RECAP = 28
const FILE_NAME = 'fivefold-table.png'

/** What leaves the device. Nobody in it is called "You", or by a phone number. */
function messageOf({ group, players, season, table }: Props) {
  const { game } = season.league
  const { span, standings, isOver } = table
  const named = underSharedNames(group, players)
  const nameOf = ({ id }: Player): string => named.find((player) => player.id === id)?.name ?? ''
  const recap = recapText(season, table, (player) =>
    inSentence({ name: fitted(nameOf(player), LONGEST_NAME_IN_RECAP, ({ length }) => length) }),
  )
  const link = tableLink(fullLink(sharedTableHref('')), group, named, season, span)
  const lines = standings.map((line) => ({ ...line, player: { ...line.player, name: nameOf(line.player) } }))
  return {
    link,
    caption: captionOf(recap, link),
    asText: tableText(sharedTitle(group), game, span.period, lines, isOver ? spanText(span) : undefined),
    pictured: { groupName: sharedTitle(group), game, table, today: season.today, recap, nameOf },
  }
}

function ShareDialog({ onClose, ...shared }: Props & { onClose: () => void }): VNode {
  const words = text.friends.sharing
  const { group, players, season, table } = shared
  const { link, caption, asText, pictured } = useMemo(
    () => messageOf(shared),
    [group, players, season, table],
  )
  const [news, setNews] = useState<{ message: string; toCopy?: string }>()
  const canvas = useRef<HTMLCanvasElement>(null)
  // The file is made ahead, since a browser opens the share sheet only just after a tap.
  const png = useRef<Promise<Blob | null>>(null)
  useLayoutEffect(() => {
    const drawn = canvas.current
    if (!drawn) return
    drawTable(drawn, pictured)
    png.current = new Promise((resolve) => drawn.toBlob(resolve))
  }, [pictured])

  const withPicture = (act: (file: File) => Promise<void> | void) => async () => {
    const blob = await png.current
    if (blob) await act(new File([blob], FILE_NAME, { type: blob.type }))
    else setNews({ message: words.noPicture })
  }
  const save = (file: File): void => {
    download(file, file.name, file.type)
    setNews({ message: words.pictureSaved })
  }
  const copyOrSave = async (file: File): Promise<void> => {
    if ((await copyPicture(file)) === 'copied') setNews({ message: words.pictureCopied })
    else save(file)
  }
  const share = async (file: File): Promise<void> => {
    if ((await sharePicture(file, caption)) === 'failed') await copyOrSave(file)
  }
  const copy = async (toCopy: string): Promise<void> =>
    setNews(
      (await copyText(toCopy)) === 'copied' ? { message: words.copied } : { message: words.byHand, toCopy },
    )

  const canShare = canSharePictures()
  return (
    <Dialog title={words.shareTable} onClose={onClose}>
      <AskNames group={group} players={players} table={season.league.game} />
      <div class="friends-picture">
        <canvas ref={canvas} role="img" aria-label={words.picture} />
      </div>
      <button type="button" class="button primary" onClick={withPicture(canShare ? share : copyOrSave)}>
        {canShare ? words.share : words.copyPicture}
      </button>
      <div class="actions friends-other-ways">
        <button type="button" class="button" onClick={() => copy(caption.includes(link) ? caption : link)}>
          {words.copyLink}
        </button>
        <button type="button" class="button" onClick={() => copy(asText)}>
          {words.copyText}
        </button>
        <button type="button" class="button" onClick={withPicture(save)}>
          {words.savePicture}
        </button>
      </div>
      <News class="small" occasion={news}>
        {news?.message}
      </News>
      {news?.toCopy && (
        <textarea
          class="input"
          aria-label={words.textToCopy}
          rows={6}
          readOnly
          value={news.toCopy}
          onFocus={(event) => event.currentTarget.select()}
        />
      )}
      <div class="friends-link quiet">
        <p>{words.link}</p>
        <p data-link="" translate={false}>
          {link}
        </p>
      </div>
    </Dialog>
  )
}
