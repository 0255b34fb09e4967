import type { Db } from '~db/database'
import { users } from '~db/schema/people'
import type { ReplaySetup } from '~workbench/protocol/replay'
import type { JournalEntry, NewFault, Place } from '~workbench/protocol/schemas'
import { replyShape, requestShape, Texts } from './texts'
import { Words, wordsOf } from './words'

/** A database's `user_version` once it may hold words of a real host. Unlike the words, it outlasts a restart. */
const HOLDS_REAL_WORDS = 1

/** The ids of all rows. */
export function idsIn({ $client: sqlite }: Db): string[] {
  const keys = sqlite
    .prepare<[], [string, string]>(
      `select t.name, c.name from sqlite_schema t, pragma_table_info(t.name) c
       where t.type = 'table' and c.pk > 0 and lower(c.type) = 'text'`,
    )
    .raw()
    .all()
  return keys.flatMap(([table, column]) =>
    sqlite.prepare<[], string>(`select distinct "${column}" from "${table}"`).pluck().all(),
  )
}

/** The fake knows things by these, so they are not masked, wherever they stand. */
export function ownNamesIn(db: Db): Set<string> {
  const emails = db.select({ email: users.email }).from(users).all()
  return new Set([...idsIn(db), ...emails.map(({ email }) => email)])
}

export const isRealCall = ({ upstream, replayedFrom }: JournalEntry): boolean => Boolean(upstream ?? replayedFrom)

interface Carried {
  recording?: ReplaySetup
  journal?: JournalEntry[]
  faults: NewFault[]
  start?: Place
  hasRealData?: boolean
}

/**
 * The words that real hosts have sent to one sandbox. People and pages repeat them in searches, rules, recorded steps
 * and what they save, where only this tells them from the workbench's own.
 */
export class RealData {
  readonly seen = new Words()
  /** The recorded ids that the fake's own replies have held in place of seeded ones. */
  readonly standIns = new Set<string>()
  /** Those of the seen words that the fake was asked to save. Undefined if it may be any word. */
  saved: Words | undefined
  private own: Set<string> | undefined
  /** Texts from before a reset, which a tab that is still open may send again. */
  private readonly inOpenTabs = new Set<string>()

  constructor(db: Db) {
    this.saved = db.$client.pragma('user_version', { simple: true }) === HOLDS_REAL_WORDS ? undefined : new Words()
  }

  get isPresent(): boolean {
    return this.own !== undefined || this.isInDatabase
  }

  get isInDatabase(): boolean {
    return !this.saved?.isEmpty
  }

  /** Remembers all that passes through it. */
  learner(db: Db): Texts {
    const own = (this.own ??= ownNamesIn(db))
    return new Texts((text) => {
      if (!own.has(text)) this.seen.add(wordsOf(text))
      return text
    })
  }

  /** For what the fake is about to save. */
  writer(db: Db): Texts {
    return new Texts((text) => {
      const words = this.seen.isEmpty || this.own?.has(text) ? [] : wordsOf(text).filter((word) => this.seen.has(word))
      if (words.length === 0) return text
      db.$client.pragma(`user_version = ${HOLDS_REAL_WORDS}`)
      this.saved?.add(words)
      return text
    })
  }

  learnStandIns(db: Db, standIns: ReplaySetup['standIns']): void {
    for (const id of Object.keys(standIns)) this.standIns.add(this.learner(db).text(id))
  }

  /** A tab outlasts a reset, with the ids that it was given and with its `address`. */
  inherit(db: Db, before: RealData, address = ''): void {
    const carried = new Texts((text) => {
      if (!before.own?.has(text) && before.seen.hasWordOf(text)) this.inOpenTabs.add(this.learner(db).text(text))
      return text
    })
    carried.address(address)
    for (const text of [...before.standIns, ...before.inOpenTabs]) carried.text(text)
  }

  /** From a reproduction file. Before 0.3.0, one did not say whether it has real data, nor whether that was saved. */
  learnFile(db: Db, { recording, journal = [], faults, start, hasRealData }: Carried): void {
    const calls = journal.filter(isRealCall)
    if (!(hasRealData ?? (recording !== undefined || calls.length > 0))) return
    const texts = this.learner(db)
    for (const rule of [...(recording?.replies ?? []), ...faults]) texts.rule(rule)
    for (const { endpoint, url, status, request, reply } of calls) {
      texts.address(url.replace(/^.*?\/s\/[^/]+/, ''), requestShape(endpoint, 'query'))
      texts.body(request.body ?? '', requestShape(endpoint, 'body'))
      texts.body(reply.body ?? '', replyShape(endpoint, status))
    }
    texts.address(start?.to ?? '')
    this.learnStandIns(db, recording?.standIns ?? {})
    if (hasRealData === undefined) this.saved &&= this.seen
  }
}
