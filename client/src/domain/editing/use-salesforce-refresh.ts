import type { Evidence } from '~portal/api/evidence'
import type { Write } from '~portal/api/write'
import { notify } from '~portal/lib/notices'
import type { Action } from '~portal/lib/use-action'
import { isSame } from './merge'
import { useSave } from './use-save'

interface Refreshed<Shown> {
  what: 'Account' | 'User'
  shown: Shown
  fields: (keyof Shown)[]
  read: () => Promise<Shown>
}

export function useSalesforceRefresh<Shown>(
  { what, shown, fields, read }: Refreshed<Shown>,
  plan: (evidence: Evidence) => Write<{ status: string | null }>,
): Action<[]> {
  // A refresh that changed nothing looks just like one that did not arrive.
  async function isSaved(): Promise<true | undefined> {
    const latest = await read()
    return fields.some((name) => !isSame(latest[name], shown[name])) || undefined
  }
  return useSave(() => plan({ isSaved }), {
    onSaved({ status }) {
      if (status === 'UP_TO_DATE') notify.info(`${what} information is already up to date.`)
      else notify.success(`${what} information has been ${status ? 'updated' : 'refreshed from Salesforce'}.`)
    },
  })
}
