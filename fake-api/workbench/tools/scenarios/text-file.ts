import { readFileSync } from 'node:fs'

/** A file that somebody wrote by hand. Another encoding is refused, since its accents would be lost unseen. */
export function readTextFile(path: string): string {
  const bytes = readFileSync(path)
  let text: string
  try {
    text = new TextDecoder('utf-8', { fatal: true }).decode(bytes)
  } catch (cause) {
    throw new Error('The file is not in UTF-8. Save it again with that encoding.', { cause })
  }
  if (!text.trim()) throw new Error('The file is empty.')
  return text
}
