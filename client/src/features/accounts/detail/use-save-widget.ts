import { accountWidgetsApi, type WidgetChange } from '~contract/account-widgets'
import { type WidgetCode, WIDGETS, type WidgetSetting } from '~contract/widgets'
import { call } from '~portal/api/call'
import { useWrite } from '~portal/api/use-write'
import { hasValues } from '~portal/domain/editing/merge'
import { reconcile } from '~portal/domain/editing/reconcile'
import { notify } from '~portal/lib/notices'
import { type Action, useSaving } from '~portal/lib/use-action'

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

export function useSaveWidget(shown: AccountWidget, videoTitle?: (id: string) => string | undefined): Action<[Change]> {
  const { clientAccountId, widgetCode } = shown
  const write = useWrite()

  async function read(): Promise<WidgetSetting> {
    const all = await call(accountWidgetsApi.listAccountWidgets, { body: { clientAccountId } })
    return all.find((other) => other.widgetCode === widgetCode) ?? shown
  }

  /** The call takes `enabled` and the property together, so the one that the user left alone comes from the server. */
  async function bodyFor(change: Change): Promise<Partial<WidgetChange>> {
    if ('internalOnly' in change) return { updateForInternalUsers: true, ...change }
    const copies = { opened: shown, entered: { ...shown, ...change }, latest: await read() }
    if ('widgetProperty' in change) {
      await reconcile<WidgetSetting>(copies, {
        enabled: { label: 'Enabled' },
        widgetProperty: { label: 'Video', show: (id) => videoTitle?.(id ?? '') },
      })
    }
    const { enabled, widgetProperty } = copies.latest
    return { enabled: enabled ?? undefined, widgetProperty: widgetProperty ?? undefined, ...change }
  }

  return useSaving(async (change: Change) => {
    const body = { ...(await bodyFor(change)), clientAccountId, widgetCode }
    await write(accountWidgetsApi.updateWidget, { body }, { isSaved: async () => hasValues(await read(), change) })
    notify.success(`The ${WIDGETS[widgetCode].title} widget ${outcome(change)}`)
  })
}
