import * as z from 'zod'
import { type Fund, fundsApi } from '~contract/funds'
import { call } from '~portal/api/call'
import { write } from '~portal/api/write'
import type { Editable } from '~portal/domain/editing/editable'
import { requireWhole } from '~portal/lib/require-whole'
import { DEFAULT_SORT, nameOf } from '../fund'

const schema = z.object({ isins: z.array(z.string()) })

export function editableMyFunds(clientId: string): Editable<Fund[], z.output<typeof schema>> {
  return {
    id: `my funds ${clientId}`,
    schema,
    read: async () => (await call(fundsApi.listMyFunds, { query: DEFAULT_SORT, body: { clientId } })).data,
    fields: {
      isins: {
        label: 'My funds',
        of: (funds) => [...funds].map(({ isin }) => isin),
        show: (isin, copies) =>
          copies
            .flat()
            .filter((fund) => fund.isin === isin)
            .map(nameOf)[0],
      },
    },
    write({ merged, latest, evidence }) {
      requireWhole(latest)
      const body = { clientId, isinsToUpdate: merged.isins }
      return write(fundsApi.updateMyFunds, { body }, evidence, { about: 'My funds' })
    },
    done: 'My Funds are successfully updated',
  }
}
