import { extname } from 'node:path'
import contentDisposition from 'content-disposition'

/** A name that cannot point outside the folder that it is saved or unpacked in. */
function flatName(name: string): string {
  return name.replace(/[/\\:]/g, '_').replace(/^\.+$/, '_')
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

/** Gives repeats a number, as in `report (2).pdf`. Letter case is ignored, as Windows and macOS ignore it. */
export function distinctNamer(): (name: string) => string {
  const taken = new Set<string>()
  return (original) => {
    const name = flatName(original)
    const extension = extname(name)
    let candidate = name
    for (let copy = 2; taken.has(candidate.toLowerCase()); copy++) {
      candidate = `${name.slice(0, name.length - extension.length)} (${copy})${extension}`
    }
    taken.add(candidate.toLowerCase())
    return candidate
  }
}
