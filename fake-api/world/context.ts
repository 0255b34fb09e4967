import type { ExternalRole } from '~contract/common'
import type { Endpoint, FullReplyOf, ParsedRequestOf } from '~contract/endpoint'
import type { ScanStatus, UploadedFile } from '~contract/uploads'
import type { WidgetCode } from '~contract/widgets'
import type { Db } from '~db/database'
import type { FileRecord } from '~db/schema/files'
import type { Account, User } from '~db/schema/people'
import type { Clock } from './clock'
import type { Mailbox } from './mailbox'

/** The caller's standing with the account that the request names. */
export interface AccountAccess extends Account {
  role: ExternalRole
  /** The caller is an admin or a contributor of the account's region. */
  callerIsStaff: boolean
  callerIsDealCaptain: boolean
  /** The widgets that are available to the caller. */
  widgets: WidgetCode[]
}

export interface ArchiveNames {
  /** The ZIP's, before its date. */
  name: string
  /** For each file, what goes before its name to say whose it is. */
  owners: (string | undefined)[]
}

/** What the activity log is told when a link is used. */
export interface DownloadLog {
  /** Without it, documents are logged for each of their accounts in the caller's regions. */
  accountId: string | undefined
  /** Without them, the file's name is logged. */
  documentIds?: string[]
  isPreview?: boolean
}

/** Storage as handlers see it. */
export interface Files {
  createUploadLink(uploader: User): { url: string; key: string }
  scanStatus(key: string): ScanStatus
  /** Makes a file of an upload's present bytes. */
  attach(upload: UploadedFile, caller: User): FileRecord
  /** The bytes of a small upload, such as a picture. */
  read(key: string, caller: User, maxBytes: number): Buffer
  /** Several files come as one ZIP. */
  downloadLink(fileIds: string[], caller: User, log: DownloadLog, archive?: ArchiveNames): string
}

export interface PublicContext {
  db: Db
  clock: Clock
  mail: Mailbox
  files: Files
  /** This sandbox's address, as the caller reaches it. */
  sandboxUrl: string
  /** A new id such as `doc-100001`, from a counter, so that a replayed test gets the same ids. */
  nextId: (prefix: string) => string
  /** The address of a portal page in this sandbox, for e-mails. */
  portalLink: (path: string) => string
}

export interface Context extends PublicContext {
  caller: User
  /** Set, and already checked, whenever the request names an account. */
  account: AccountAccess | undefined
}

export interface AccountContext extends Context {
  account: AccountAccess
}

type NamesAccount = { body: { clientAccountId: string } | { clientId: string } } | { query: { clientId: string } }

type ContextOf<E extends Endpoint> = E['access']['kind'] extends 'public'
  ? PublicContext
  : ParsedRequestOf<E> extends NamesAccount
    ? AccountContext
    : Context

/** Synchronous, because the router wraps each write in one transaction. */
export type Handler<E extends Endpoint> = (context: ContextOf<E>, request: ParsedRequestOf<E>) => FullReplyOf<E>

export type Handlers<Api extends Record<string, Endpoint>> = { [Name in keyof Api]: Handler<Api[Name]> }
