import type { Readable } from 'node:stream'
import { ZipFile } from 'yazl'

export interface NewZipEntry {
  name: string
  size: number
  compress: boolean
  open: () => Readable
}

/** Opens one entry at a time. Destroying the result closes that one, which the library would leave open. */
export function writeZip(entries: NewZipEntry[], mtime: Date): Readable {
  const zip = new ZipFile()
  const output = zip.outputStream as Readable
  const fail = (error: Error): void => void output.destroy(error)
  let reading: Readable | undefined
  zip.on('error', fail)
  output.once('close', () => reading?.destroy())
  for (const { name, size, compress, open } of entries)
    zip.addReadStreamLazy(name, { size, compress, mtime }, (provide) => {
      if (!output.destroyed) provide(null, (reading = open().on('error', fail)))
    })
  zip.end()
  return output
}
