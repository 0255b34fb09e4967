import { setImmediate as nextTurn } from 'node:timers/promises'

/** Lets other sandboxes' calls in between the items, since a file's replies may take seconds together. */
export async function mapInTurns<Item, Result>(items: Item[], map: (item: Item) => Result): Promise<Result[]> {
  const results: Result[] = []
  for (const item of items) {
    results.push(map(item))
    await nextTurn()
  }
  return results
}
