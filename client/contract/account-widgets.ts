import * as z from 'zod'
import { accountRequest } from './accounts'
import { MANAGEMENT } from './common'
import { ASSUMED, defineApi, STATED_PATH } from './endpoint'
import { mark } from './marks'
import { ACCOUNT_READS, LOG_READS } from './staleness'
import { textOfAtMost } from './text-length'
import { WIDGET_CODES, widgetSetting } from './widgets'

const MAX_PROPERTY_LENGTH = 200

const widgetCode = mark(z.enum(WIDGET_CODES), { meaning: 'widgetCode' })

const widgetProperty = textOfAtMost(MAX_PROPERTY_LENGTH)

/** Either `enabled` with `widgetProperty`, or `updateForInternalUsers` with `internalOnly`. */
const widgetChange = accountRequest.extend({
  widgetCode,
  enabled: z.boolean().optional(),
  widgetProperty: widgetProperty.nullable().optional(),
  updateForInternalUsers: z.boolean().optional(),
  internalOnly: z.boolean().optional(),
})
export type WidgetChange = z.output<typeof widgetChange>

const update = {
  method: 'PATCH',
  access: { kind: 'admin' },
  reads: false,
  stales: ['listAccountWidgets', ...ACCOUNT_READS, ...LOG_READS],
  reply: widgetSetting,
} as const

export const accountWidgetsApi = defineApi('accounts', {
  listAccountWidgets: {
    summary: "All of an account's widgets, enabled or not",
    method: 'POST',
    path: `${MANAGEMENT}/client-accounts/widgets`,
    access: { kind: 'admin' },
    reads: true,
    provenance: STATED_PATH,
    body: accountRequest,
    reply: z.array(widgetSetting),
  },
  updateWidget: {
    ...update,
    isRepeatable: true,
    summary: 'Enable a widget and set its property, or make it internal-only',
    path: `${MANAGEMENT}/client-accounts/widgets/widgetCode`,
    provenance: STATED_PATH,
    body: widgetChange,
  },
  updateWidgetByCode: {
    ...update,
    summary: "The same change, with the widget's code as the last path segment",
    path: `${MANAGEMENT}/client-accounts/widgets/{code}`,
    provenance: ASSUMED,
    params: z.object({ code: widgetCode }),
    body: widgetChange.partial({ widgetCode: true }),
  },
})
