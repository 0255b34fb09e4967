import fc from 'fast-check'
import { rewrite } from '~workbench/traffic/dialects/rewrite'

const pathOf = ({ parents, name }) => [...parents, name].join('.')

/** What a host may send in place of a field. Undefined removes it. */
export const wrongValue = fc.oneof(
  fc.constantFrom(undefined, null, '', 'n/a', true, -1.5, 1e30, [], {}, [null, 7, {}], { value: 1 }, '31/04/2027'),
  fc.jsonValue({ maxDepth: 2 }),
)

/** A reply in which `replace` decides on each field that is not essential. It gets the field's path and value. */
export function damaged(endpoint, reply, replace) {
  return rewrite(endpoint.reply, reply, (value, field) =>
    field.name && !field.essential && !field.isRow ? replace(pathOf(field), value) : value,
  )
}
