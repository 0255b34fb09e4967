import * as z from 'zod'

/** `text`, trimmed, of at most `limit` characters. Forms and calls share the rule and its message. */
export function textOfAtMost(limit: number, text = z.string()): z.ZodString {
  return text.trim().max(limit, `Use at most ${limit.toLocaleString('en-GB')} characters`)
}

/** The length that `textOfAtMost` goes by: an emoji is one character, and spaces around the text are none. */
export function textLength(text: string): number {
  return [...text.trim()].length
}
