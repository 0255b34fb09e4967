import type { Evidence } from '~portal/api/outcome'
import { isSame } from './merge'

/** A refresh from Salesforce that changed nothing looks just like one that did not arrive. */
export function refreshEvidence<Shown>(
  shown: Shown,
  fields: (keyof Shown)[],
  read: () => Promise<Shown>,
): Evidence<never> {
  return {
    async isSaved() {
      const latest = await read()
      return fields.some((name) => !isSame(latest[name], shown[name])) || undefined
    },
  }
}
