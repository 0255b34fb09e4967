import type { Readable } from 'node:stream'
import { fromBufferPromise, openPromise } from 'yauzl'

export interface ZipEntry {
  name: string
  /** Unpacked. Reading fails as soon as an entry proves larger than it says. */
  size: number
  crc32: number
  isReadable: boolean
  open: () => Promise<Readable>
}

/** The entries of a ZIP on disk or in memory. */
export async function* readZip(source: string | Buffer): AsyncGenerator<ZipEntry> {
  const zip = await (typeof source === 'string' ? openPromise(source, { autoClose: false }) : fromBufferPromise(source))
  try {
    for await (const entry of zip.eachEntry()) {
      const isReadable = !entry.isEncrypted() && [0, 8].includes(entry.compressionMethod)
      yield {
        name: entry.fileName,
        size: entry.uncompressedSize,
        crc32: entry.crc32,
        isReadable,
        open: () => zip.openReadStreamPromise(entry),
      }
    }
  } finally {
    zip.close()
  }
}
