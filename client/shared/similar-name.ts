function letterPairs(text: string): Set<string> {
  const folded = text.toLowerCase()
  return new Set(Array.from({ length: folded.length - 1 }, (_, index) => folded.slice(index, index + 2)))
}

/** The share of letter pairs that two names have in common (Dice's coefficient). */
function likeness(one: Set<string>, other: Set<string>): number {
  return (2 * [...one].filter((pair) => other.has(pair)).length) / (one.size + other.size)
}

/** The question to ask about a name that may be misspelt, if a known one is close to it. */
export function didYouMean(given: string, names: Iterable<string>): string | undefined {
  const pairs = letterPairs(given)
  const [best] = [...names]
    .map((name) => ({ name, score: likeness(pairs, letterPairs(name)) }))
    .filter(({ score }) => score >= 0.6)
    .sort((a, b) => b.score - a.score)
  return best && `Did you mean '${best.name}'?`
}
