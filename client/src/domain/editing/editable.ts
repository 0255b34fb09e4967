import { type FieldPath, type FieldPathValue, type FieldValues, get, set } from 'react-hook-form'
import type * as z from 'zod'
import type { Evidence } from '~portal/api/evidence'
import { perUser } from '~portal/api/per-user'
import { sendRemembered } from '~portal/api/unconfirmed'
import type { Write } from '~portal/api/write'
import { hasStatus, Obstacle } from '~portal/lib/errors'
import { confirmChanges } from './confirm-changes'
import { changesBetween, type Copy, hasArrived, merge, type SentEdit } from './merge'

export interface Field<Value, Source> {
  /** Without one, a colleague's change to the field is kept without a question. */
  label?: string
  /** Its value in what was read, or undefined if the host did not send it. By default, the field of the same name. */
  of?: (source: Source) => Value | undefined
  /** A value in words, or for a list one of its items. It gets the copies that may know an id's name. */
  show?: (value: Value extends string[] ? string : NonNullable<Value>, copies: Source[]) => string | null | undefined
  /** For a value that reads back as another than was sent, as an upload does. */
  matches?: (read: Value, sent: Value) => boolean
}

interface Edit<Source, Values> {
  /** For a call that takes only what the user changed. */
  changes: Partial<Values>
  /** For a call that replaces the whole record: the server's copy with those changes, and the form's other values. */
  merged: Values
  latest: Source
  /** Judges the changed fields. */
  evidence: Evidence
}

/** A record that users edit, declared once. `useEdit` does the rest. */
export interface Editable<Source, Values extends FieldValues> {
  /** Tells it from every other record. */
  id: string
  schema: z.ZodType<Values, Values> & z.ZodObject
  read: () => Promise<Source>
  fields: { [Name in FieldPath<Values>]?: Field<FieldPathValue<Values, Name>, Source> }
  /** What the form starts with for a value that is no field, or for a field that was not sent. Otherwise that is ''. */
  defaults?: Partial<Values>
  /** Why it cannot be edited as the server has it now, if it cannot. */
  obstacle?: (latest: Source) => string | undefined
  write: (edit: Edit<Source, Values>) => Write | Promise<Write>
  /** The field at which a 409 is shown, because its value must be unique. */
  conflictField?: FieldPath<Values>
  done: string
  failed?: string
}

/** For a field that may be empty, and whose absence the contract tells apart. */
export const orEmpty = (text: string | null | undefined): string | undefined => (text === null ? '' : text)

const IS_GONE = 'It has been deleted meanwhile, or you no longer have access to it.'

export function fieldsOf<Source, Values extends FieldValues>({
  fields,
}: Editable<Source, Values>): [name: string, field: Field<unknown, Source>][] {
  return Object.entries(fields as Record<string, Field<unknown, Source>>)
}

export function copyOf<Source, Values extends FieldValues>(record: Editable<Source, Values>, source: Source): Copy {
  const values = fieldsOf(record).map(([name, { of }]) => [name, of ? of(source) : (get(source, name) ?? undefined)])
  return Object.fromEntries(values) as Copy
}

/** A copy's fields within a form's values. */
export function laidOver<Values extends FieldValues>(values: Values | Partial<Values> | undefined, copy: Copy): Values {
  const all = structuredClone(values ?? {})
  for (const [name, value] of Object.entries(copy)) set(all, name, value === undefined ? get(all, name, '') : value)
  return all as Values
}

export function fieldsIn(values: FieldValues, copy: Copy): Copy {
  return Object.fromEntries(Object.keys(copy).map((name) => [name, get(values, name)]))
}

/** The edit of each record that was sent last, and not confirmed. */
const unconfirmed = perUser<SentEdit & { form: unknown }>()

interface Editing<Source, Values> {
  opened: Source
  entered: Values
  /** Stands for the form that they were entered in. */
  form: unknown
}

/**
 * Reads the record again, shows what a colleague has changed, and gives what to send. There is nothing if the server has
 * all that was entered.
 */
export async function planEdit<Source, Values extends FieldValues>(
  record: Editable<Source, Values>,
  { opened: openedSource, entered: values, form }: Editing<Source, Values>,
): Promise<{ write?: Write; merged: Values }> {
  const source = await record.read().catch((error: unknown) => {
    throw hasStatus(error, 403, 404) ? new Obstacle(IS_GONE) : error
  })
  const fields = fieldsOf(record)
  const matchers = Object.fromEntries(fields.map(([name, { matches }]) => [name, matches]))
  const latest = copyOf(record, source)
  const shown = fieldsIn(laidOver(record.defaults, copyOf(record, openedSource)), latest)
  const entered = fieldsIn(values, latest)

  // The user's own earlier attempt is not somebody else's change.
  const earlier = unconfirmed.get(record.id)
  const own = earlier && hasArrived(earlier, latest, matchers) ? earlier : undefined
  const known = own ? merge({ opened: own.before, entered: own.changes, latest: shown }) : shown
  const seen = { ...known }
  for (const [name, sent] of Object.entries(own?.changes ?? {}))
    if (matchers[name]?.(latest[name], sent)) seen[name] = latest[name]
  const opened = own?.form === form ? known : shown

  const mine = changesBetween(opened, entered)
  const all = merge({ opened, entered, latest })
  const changes = Object.fromEntries(Object.keys(mine).map((name) => [name, all[name]]))
  const merged = laidOver<Values>(values, all)
  const isNews = ([name, value]: [string, unknown]): boolean =>
    latest[name] === undefined || name in changesBetween(latest, { [name]: value })
  if (!Object.entries(changes).some(isNews)) return { merged }

  const obstacle = record.obstacle?.(source)
  if (obstacle) throw new Obstacle(obstacle)
  const wording = fields.flatMap(([name, { label, show }]) => {
    const inWords = (value: unknown): string | undefined => show?.(value as never, [source, openedSource]) ?? undefined
    return label ? [[name, { label, show: inWords }] as const] : []
  })
  await confirmChanges({ opened: seen, entered: { ...seen, ...mine }, latest }, Object.fromEntries(wording))

  const sent = { before: latest, changes, form }
  const write = await record.write({
    changes: laidOver<Values>({}, changes),
    merged,
    latest: source,
    evidence: { isSaved: async () => hasArrived(sent, copyOf(record, await record.read()), matchers) },
  })
  const send = (): Promise<unknown> => sendRemembered(write.send, unconfirmed, [record.id, sent])
  return { write: { ...write, send }, merged }
}
