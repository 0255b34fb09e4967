import { readFileSync } from 'node:fs'

/** By byte order mark. Windows PowerShell writes UTF-16. */
const ENCODINGS: Record<string, string> = { fffe: 'utf-16le', feff: 'utf-16be' }

/** A file that somebody wrote by hand. Another encoding is refused, since its accents would be lost unseen. */
export function readTextFile(path: string): string {
  const bytes = readFileSync(path)
  const decoder = new TextDecoder(ENCODINGS[bytes.toString('hex', 0, 2)], { fatal: true })
  let text: string
  try {
    text = decoder.decode(bytes)
  } catch (cause) {
    throw new Error('The file is not in UTF-8. Save it again with that encoding.', { cause })
  }
  if (!text.trim()) throw new Error('The file is empty.')
  return text
}
