/** A heading's lines: one under 6 words, two up to 12 words, three beyond. Earlier lines take the spare words. */
export function splitHeading(heading: string): string[] {
  const words = heading.split(/\s+/).filter(Boolean)
  const lineCount = words.length < 6 ? 1 : words.length <= 12 ? 2 : 3
  return Array.from({ length: lineCount }, (_, line) =>
    words.splice(0, Math.ceil(words.length / (lineCount - line))).join(' '),
  )
}
