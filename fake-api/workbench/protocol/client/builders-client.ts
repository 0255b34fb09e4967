import type { Creation, DataChange, DataReply, Kind, Made, Values } from '../data'

/** `document(values)` makes one, and `documents(count, values)` many. All values are optional. */
export type Builders = { [Name in Kind]: (values?: Values[Name]) => Promise<Made[Name]> } & {
  [Name in Kind as `${Name}s`]: (count: number, values?: Values[Name]) => Promise<Made[Name][]>
}

export function buildersOn(send: (changes: DataChange[]) => Promise<DataReply>): Builders {
  const many =
    <Name extends Kind>(create: Name) =>
    async (count: number, values?: Values[Name]) =>
      (await send([{ create, count, values } as Creation])).made as Made[Name][]
  const one =
    <Name extends Kind>(create: Name) =>
    async (values?: Values[Name]) =>
      (await many(create)(1, values))[0] as Made[Name]
  return {
    account: one('account'),
    accounts: many('account'),
    user: one('user'),
    users: many('user'),
    document: one('document'),
    documents: many('document'),
    request: one('request'),
    requests: many('request'),
    fund: one('fund'),
    funds: many('fund'),
    transaction: one('transaction'),
    transactions: many('transaction'),
  }
}
