import { accountWidgetsApi } from '../../../../contract/account-widgets'
import type { WidgetCode, WidgetSetting } from '../../../../contract/widgets'
import { WIDGETS } from '../../../../shared/widgets'
import { call } from '../../../api/call'
import { useReload } from '../../../api/use-api'
import { notify } from '../../../lib/notices'
import { type Action, useAction } from '../../../lib/use-action'

export interface AccountWidget extends WidgetSetting {
  widgetCode: WidgetCode
  clientAccountId: string
}

type Change = { enabled: boolean } | { widgetProperty: string | null } | { internalOnly: boolean }

function outcome(change: Change): string {
  if ('enabled' in change) return change.enabled ? 'is enabled' : 'is disabled'
  if ('internalOnly' in change) return change.internalOnly ? 'is internal-only' : 'is no longer internal-only'
  return 'has been updated'
}

export function useSaveWidget({
  clientAccountId,
  widgetCode,
  enabled,
  widgetProperty,
}: AccountWidget): Action<[Change]> {
  const reload = useReload()
  return useAction(async (change: Change) => {
    const form =
      'internalOnly' in change
        ? { updateForInternalUsers: true }
        : { enabled: enabled ?? undefined, widgetProperty: widgetProperty ?? undefined }
    await call(accountWidgetsApi.updateWidget, { body: { clientAccountId, widgetCode, ...form, ...change } })
    await reload(accountWidgetsApi.listAccountWidgets)
    notify.success(`The ${WIDGETS[widgetCode].title} widget ${outcome(change)}`)
  })
}
