import * as z from 'zod'
import { accountWidgetsApi } from '~contract/account-widgets'
import { type WidgetCode, WIDGETS, type WidgetSetting } from '~contract/widgets'
import { call } from '~portal/api/call'
import { type Write, write } from '~portal/api/write'
import { writeSwitch } from '~portal/api/write-switch'
import type { Editable } from '~portal/domain/editing/editable'
import { Obstacle } from '~portal/lib/errors'

export interface AccountWidget extends WidgetSetting {
  widgetCode: WidgetCode
  clientAccountId: string
}

async function readWidget({ clientAccountId, widgetCode }: AccountWidget): Promise<WidgetSetting> {
  const all = await call(accountWidgetsApi.listAccountWidgets, { body: { clientAccountId } })
  const widget = all.find((other) => other.widgetCode === widgetCode)
  if (!widget) throw new Obstacle('This account no longer has this widget.')
  return widget
}

// The call takes `enabled` and the property together, so the one that the user left alone comes from the server.

export async function switchWidget(
  widget: AccountWidget,
  setting: 'enabled' | 'internalOnly',
  value: boolean,
): Promise<Write> {
  const { clientAccountId, widgetCode } = widget
  const change =
    setting === 'enabled'
      ? { enabled: value, widgetProperty: (await readWidget(widget)).widgetProperty ?? undefined }
      : { updateForInternalUsers: true, internalOnly: value }
  const about = `${WIDGETS[widgetCode].title}: ${setting === 'enabled' ? 'enabled' : 'internal only'}`
  const request = { body: { ...change, clientAccountId, widgetCode } }
  const read = (): Promise<WidgetSetting> => readWidget(widget)
  return writeSwitch(accountWidgetsApi.updateWidget, request, { read, sets: [setting, value], about })
}

const videoSchema = z.object({ enabled: z.boolean().nullable(), widgetProperty: z.string() })

/** The video card's property is the id of a content entry. */
export function editableVideo(
  widget: AccountWidget,
  titleOf: (id: string) => string | undefined,
): Editable<WidgetSetting, z.output<typeof videoSchema>> {
  const { clientAccountId, widgetCode } = widget
  return {
    id: `video ${clientAccountId}`,
    schema: videoSchema,
    read: () => readWidget(widget),
    fields: {
      enabled: { label: 'Enabled', of: ({ enabled }) => enabled },
      widgetProperty: { label: 'Video', of: ({ widgetProperty }) => widgetProperty ?? '', show: titleOf },
    },
    write({ merged: { enabled, widgetProperty }, evidence }) {
      const body = {
        enabled: enabled ?? undefined,
        widgetProperty: widgetProperty || null,
        clientAccountId,
        widgetCode,
      }
      return write(accountWidgetsApi.updateWidget, { body }, evidence, { about: 'Featured video' })
    },
    done: `The ${WIDGETS[widgetCode].title} widget has been updated`,
  }
}
