import { and, eq } from 'drizzle-orm'
import type { accountWidgetsApi, WidgetChange } from '~contract/account-widgets'
import type { Full } from '~contract/read'
import { WIDGET_CODES, WIDGETS, type widgetSetting } from '~contract/widgets'
import type { Db } from '~db/database'
import { defaultWidgetRow } from '~db/domain/default-widgets'
import { contentEntries } from '~db/schema/content'
import { accountWidgets } from '~db/schema/people'
import type { AccountContext, Handlers } from '~fake/world/context'
import { badRequest } from '~fake/world/errors'
import { recordChange } from './changes'

type Settable = Pick<Full<typeof widgetSetting>, 'enabled' | 'internalOnly' | 'widgetProperty'>

/** Each body form changes only its own fields. */
function requestedSetting(current: Settable, change: WidgetChange): Settable {
  const { updateForInternalUsers, internalOnly, enabled, widgetProperty = current.widgetProperty } = change
  if (updateForInternalUsers && internalOnly !== undefined) return { ...current, internalOnly }
  if (!updateForInternalUsers && enabled !== undefined)
    return { ...current, enabled, widgetProperty: widgetProperty || null }
  throw badRequest('Give either enabled, or updateForInternalUsers with internalOnly')
}

function propertyChange(db: Db, widget: string, property: string | null): string {
  if (!property) return `Cleared the property of ${widget}`
  const title = db.select().from(contentEntries).where(eq(contentEntries.id, property)).get()?.fields.title
  return typeof title === 'string' ? `Featured the video '${title}'` : `Set the property of ${widget} to ${property}`
}

function changeWidget(context: AccountContext, change: WidgetChange): Full<typeof widgetSetting> {
  const { db, account } = context
  const row = and(eq(accountWidgets.accountId, account.id), eq(accountWidgets.widgetCode, change.widgetCode))
  const current = db.select().from(accountWidgets).where(row).get() ?? defaultWidgetRow(account.id, change.widgetCode)
  const set = requestedSetting(current, change)
  const { enabled, internalOnly, widgetProperty } = set
  const widget = `the widget ${WIDGETS[change.widgetCode].title}`
  const record = (description: string): void => recordChange(context, account.id, description)
  if (enabled !== current.enabled) record(`${enabled ? 'Enabled' : 'Disabled'} ${widget}`)
  if (internalOnly !== current.internalOnly)
    record(`Made ${widget} ${internalOnly ? 'internal-only' : 'visible to clients'}`)
  if (widgetProperty !== current.widgetProperty) record(propertyChange(db, widget, widgetProperty))
  return db
    .insert(accountWidgets)
    .values({ ...current, ...set })
    .onConflictDoUpdate({ target: [accountWidgets.accountId, accountWidgets.widgetCode], set })
    .returning()
    .get()
}

export const accountWidgetsHandlers: Handlers<typeof accountWidgetsApi> = {
  listAccountWidgets({ db, account }) {
    const rows = db.select().from(accountWidgets).where(eq(accountWidgets.accountId, account.id)).all()
    const missing = WIDGET_CODES.filter((code) => !rows.some(({ widgetCode }) => widgetCode === code))
    return [...rows, ...missing.map((code) => defaultWidgetRow(account.id, code))]
  },

  updateWidget: (context, { body }) => changeWidget(context, body),

  updateWidgetByCode(context, { params: { code }, body }) {
    if (body.widgetCode && body.widgetCode !== code) throw badRequest('The path and the body name different widgets')
    return changeWidget(context, { ...body, widgetCode: code })
  },
}
