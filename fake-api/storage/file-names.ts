import { extname } from 'node:path'
import contentDisposition from 'content-disposition'

/** A name that cannot point outside the folder that it is saved in, nor show `fdp.exe` turned round, by U+202E. */
function flatName(name: string): string {
  return name.replace(/[/\\:\p{Bidi_Control}]/gu, '_').replace(/^\.+$/, '_')
}

/** With an ASCII `filename`, and the true name in `filename*`. */
export function attachmentHeader(name: string): string {
  const flat = flatName(name).toWellFormed()
  return contentDisposition(flat, {
    fallback: flat
      .normalize('NFD')
      .replace(/\p{M}/gu, '')
      .replace(/[^ -~]/g, '_'),
  })
}

/** Browsers mend a download's name for Windows, but nothing mends those inside a ZIP. */
function entryName(name: string): string {
  return flatName(name.toWellFormed().normalize('NFC'))
    .replace(/[<>"|?*\p{Cc}]/gu, '_')
    .replace(/[. ]$/, '_')
    .replace(/^(?=(con|prn|aux|nul|com\d|lpt\d)(\.|$))/i, '_')
}

/** Gives repeats a number, as in `report (2).pdf`. Letter case and Unicode form are ignored, as macOS ignores them. */
export function distinctNamer(): (name: string) => string {
  const taken = new Set<string>()
  return (original) => {
    const name = entryName(original)
    const extension = extname(name)
    let candidate = name
    for (let copy = 2; taken.has(candidate.toLowerCase()); copy++) {
      candidate = `${name.slice(0, name.length - extension.length)} (${copy})${extension}`
    }
    taken.add(candidate.toLowerCase())
    return candidate
  }
}
