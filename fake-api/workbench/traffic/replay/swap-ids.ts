/** A shorter id, such as 7, could as well be a count or another thing's id. */
const DISTINCTIVE_LENGTH = 6
const OWNER_FIELD = /^(.*(account|client|user)(id)?s?|.*ids)$/i

export type IdMap = Map<string, string>

/** Where several ids share a counterpart, the first one gets it back. */
export function reversed(pairs: [string, string][]): IdMap {
  return new Map(pairs.map(([from, to]) => [to, from] as const).reverse())
}

/** JSON with other ids, or the very same text if it has none of them. `idIsOwner` says that `id` names an account. */
export function swapIdsInText(text: string, ids: IdMap, idIsOwner = false): string {
  if (![...ids.keys()].some((id) => text.includes(id))) return text
  const swap = (value: unknown, field: string): unknown => {
    if (Array.isArray(value)) return value.map((item) => swap(item, field))
    if (typeof value === 'object' && value !== null) {
      const fieldOf = (name: string): string => (name === 'id' && OWNER_FIELD.test(field) ? field : name)
      return Object.fromEntries(Object.entries(value).map(([name, item]) => [name, swap(item, fieldOf(name))]))
    }
    const isOwner = OWNER_FIELD.test(field) || (idIsOwner && field === 'id')
    if (typeof value === 'number') return (isOwner && ids.get(String(value))) || value
    return (typeof value === 'string' && (isOwner || value.length >= DISTINCTIVE_LENGTH) && ids.get(value)) || value
  }
  try {
    return JSON.stringify(swap(JSON.parse(text), ''))
  } catch {
    return text
  }
}

export function swapIds<Value>(value: Value, ids: IdMap): Value {
  return value === undefined ? value : (JSON.parse(swapIdsInText(JSON.stringify(value), ids)) as Value)
}
