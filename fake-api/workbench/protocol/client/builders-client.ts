import { type DataChange, type DataReply, type Kind, KINDS, type Made, type Values } from '../data'

/** `document(values)` makes one, and `documents(count, values)` many. All values are optional. */
export type Builders = { [Name in Kind]: (values?: Values[Name]) => Promise<Made[Name]> } & {
  [Name in Kind as `${Name}s`]: (count: number, values?: Values[Name]) => Promise<Made[Name][]>
}

export function buildersOn(send: (changes: DataChange[]) => Promise<DataReply>): Builders {
  const builders = KINDS.flatMap((create) => {
    const many = async (count: number, values?: object): Promise<DataReply['made']> =>
      (await send([{ create, count, values }])).made
    const one = async (values?: object): Promise<unknown> => (await many(1, values))[0]
    return [
      [create, one],
      [`${create}s`, many],
    ]
  })
  return Object.fromEntries(builders) as Builders
}
