import { useMemo, useState } from 'react'
import type { AccountChoice } from '~contract/accounts'
import { documentManagementApi } from '~contract/document-management'
import type { ReplyOf } from '~contract/endpoint'
import { accountFinder, type Mention } from '~shared/mandate-code'
import { mayStillArrive, readMarks } from '~portal/api/unconfirmed'
import { useUploads } from '~portal/api/use-uploads'
import { write } from '~portal/api/write'
import { useEachAccount } from '~portal/domain/accounts/use-each-account'
import { documentsLike } from '~portal/domain/documents/documents-like'
import { type Sending, useBatch } from '~portal/domain/editing/use-batch'
import { countOf } from '~portal/lib/format'
import { useKeptState } from '~portal/lib/kept-input'
import { notify } from '~portal/lib/notices'
import { documentProblem, type UploadState } from '~portal/lib/upload-rules'
import type { Metadata } from '../fields/schemas'
import {
  accountHold,
  candidates,
  firstHold,
  type Hold,
  readPublished,
  SENT_EARLIER,
  siblingHold,
  sureAccount,
  titleHold,
  twinHold,
} from './holds'
import { titleOf } from './title-pattern'

export const MOST_FILES = 200

type Created = NonNullable<ReplyOf<typeof documentManagementApi.createDocument>>

/** What the user has said of a file, whose name tells it from the others. */
interface Entry {
  name: string
  size: number
  accountId?: string
  ownTitle?: string
  /** The title with which it was last sent. */
  sentAs?: string
  waivers: string[]
}

export interface FileRow extends Entry {
  mentions: Mention<AccountChoice>[]
  account: AccountChoice | undefined
  title: string
  upload: UploadState
  /** Undefined until the user publishes it. */
  sending: Sending<Created> | undefined
  hold?: Hold
  /** It is uploaded, scanned and checked, and nothing holds it. */
  isSendable?: boolean
}

export interface Publishing {
  rows: FileRow[]
  /** Returns why it took none of them, if so. */
  add: (files: File[]) => string | undefined
  change: (name: string, changes: Pick<Entry, 'accountId' | 'ownTitle'>) => void
  overrule: (row: FileRow) => void
  remove: (name: string) => void
  publish: (rows: FileRow[], metadata: Metadata) => void
  /** Repeats an upload, a check or an unconfirmed write. A write that failed is published again instead. */
  retry: (row: FileRow) => void
  stop: () => void
}

/** It is on the server, or may be, so nothing about it can change. */
export const isFixed = ({ sending }: Pick<FileRow, 'sending'>): boolean =>
  sending !== undefined && sending.status !== 'not saved'

/** The file itself was refused, so it counts for no account. */
export const isDropped = ({ upload }: FileRow): boolean =>
  upload.phase === 'refused' || (upload.phase === 'failed' && !upload.canRetry)

/** It names neither the file nor the client. */
const markOf = (accountId: string, size: number): string => `${accountId} ${size}`

export function usePublishing(accounts: AccountChoice[], pattern: string): Publishing {
  const [entries, setEntries] = useKeptState<Entry[]>('batch files', [])
  const [sentEarlier] = useState(readMarks)
  const uploads = useUploads('documents', { isBatch: true })
  const batch = useBatch<Created>()
  const findAccounts = useMemo(() => accountFinder(accounts), [accounts])
  const matched = useMemo(
    () => entries.map((entry) => ({ ...entry, mentions: candidates(findAccounts(entry.name)) })),
    [entries, findAccounts],
  )
  const files = matched.map((entry): FileRow => {
    const { name, mentions, accountId, ownTitle, sentAs } = entry
    const account = mentions.find(({ account }) => account.id === accountId)?.account ?? sureAccount(mentions)
    const sending = batch.rows.get(name)
    const title = (isFixed({ sending }) ? sentAs : ownTitle) ?? (account ? titleOf(pattern, name, account) : '')
    return { ...entry, account, title, sending, upload: uploads.zone(name).state }
  })
  const published = useEachAccount([...new Set(files.flatMap(({ account }) => account?.id ?? []))], readPublished)

  function judged(row: FileRow): FileRow {
    const { account, size, waivers, upload } = row
    if (isFixed(row) || isDropped(row)) return row
    if (!account) return { ...row, hold: accountHold(row.mentions) }
    const reading = published.readings.get(account.id)
    const siblings = files.filter((other) => other !== row && other.account === account && !isDropped(other))
    const hold = firstHold(
      [
        reading && twinHold(row, reading),
        mayStillArrive(sentEarlier[markOf(account.id, size)]) ? SENT_EARLIER : undefined,
        siblingHold(row, siblings),
        titleHold(row.title),
      ],
      waivers,
    )
    return { ...row, hold, isSendable: !hold && reading !== undefined && upload.phase === 'done' }
  }

  const update = (name: string, changes: Partial<Entry>): void =>
    setEntries((all) => all.map((entry) => (entry.name === name ? { ...entry, ...changes } : entry)))

  function add(chosen: File[]): string | undefined {
    const names = new Set(chosen.map(({ name }) => name))
    if (names.size < chosen.length) return 'Two of these files have the same name. Rename one, and add them again.'
    const kept = files.filter((row) => isFixed(row) || !names.has(row.name))
    const taken = chosen.filter(({ name }) => !kept.some((row) => row.name === name))
    const total = kept.length + taken.length
    if (total > MOST_FILES)
      return `A batch holds at most ${MOST_FILES} files, and this would make ${total}. None was added.`
    if (taken.length < chosen.length)
      notify.info(
        `${countOf(chosen.length - taken.length, 'file is', 'files are')} left out, having been sent already.`,
      )
    if (kept.length < files.length)
      notify.info(`${countOf(files.length - kept.length, 'file')} of the same name replaced.`)
    setEntries([
      ...entries.filter(({ name }) => kept.some((row) => row.name === name)),
      ...taken.map(({ name, size }) => ({ name, size, waivers: [] })),
    ])
    for (const file of taken) {
      const [zone, problem] = [uploads.zone(file.name), documentProblem(file)]
      batch.forget(file.name)
      if (problem) zone.refuse(problem)
      else if (findAccounts(file.name).length > 0) zone.start(file)
    }
    return undefined
  }

  function send(row: FileRow, { expirationDate, ...metadata }: Metadata): void {
    const { name, size, account, title, upload, waivers } = row
    if (!row.isSendable || !account || upload.phase !== 'done') return
    update(name, { sentAs: title })
    batch.send(name, async () => {
      // A colleague, or another tab, may have published it since the table was checked.
      const reading = await readPublished(account.id).then(
        (data) => ({ data }),
        (error: unknown) => ({ error }),
      )
      published.put(account.id, reading)
      if (firstHold([twinHold(row, reading)], waivers)) return undefined
      const body = {
        ...metadata,
        title,
        expirationDate: expirationDate || null,
        recipientsType: 'CLIENT_SPECIFIC' as const,
        portalAccountId: account.id,
        file: upload.uploaded,
      }
      const evidence = documentsLike(body, 'DOCUMENT', account.id)
      const creation = write(documentManagementApi.createDocument, { body }, evidence, { about: title })
      return { ...creation, mark: markOf(account.id, size) }
    })
  }

  return {
    rows: files.map(judged),
    add,
    change: update,
    overrule: ({ name, waivers, hold }) => update(name, { waivers: [...waivers, hold?.waiver ?? ''] }),
    remove(name) {
      uploads.zone(name).clear()
      batch.forget(name)
      setEntries((all) => all.filter((entry) => entry.name !== name))
    },
    publish: (rows, metadata) => rows.forEach((row) => send(row, metadata)),
    retry({ name, upload, sending }) {
      if (sending?.status === 'not known') return batch.retry(name)
      if (upload.phase === 'failed') uploads.zone(name).start(upload.file)
      published.resume()
    },
    stop: batch.stop,
  }
}
