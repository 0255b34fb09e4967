import type { Readable } from 'node:stream'
import { promisify } from 'node:util'
import yauzl from 'yauzl'

export interface ZipEntry {
  name: string
  /** Unpacked. Reading fails as soon as an entry proves larger than it says. */
  size: number
  crc32: number
  isReadable: boolean
  open: () => Promise<Readable>
}

function nextEntry(zip: yauzl.ZipFile): Promise<yauzl.Entry | undefined> {
  return new Promise((resolve, reject) => {
    zip.removeAllListeners('entry').removeAllListeners('end').removeAllListeners('error')
    zip.on('entry', resolve).on('end', resolve).on('error', reject).readEntry()
  })
}

/** The entries of a ZIP on disk or in memory. */
export async function* readZip(source: string | Buffer): AsyncGenerator<ZipEntry> {
  const options = { lazyEntries: true, autoClose: false }
  const zip = await (typeof source === 'string'
    ? promisify<string, yauzl.Options, yauzl.ZipFile>(yauzl.open)(source, options)
    : promisify<Buffer, yauzl.Options, yauzl.ZipFile>(yauzl.fromBuffer)(source, options))
  const openEntry = promisify<yauzl.Entry, Readable>(zip.openReadStream.bind(zip))
  try {
    for (;;) {
      const entry = await nextEntry(zip)
      if (!entry) return
      const isReadable = !entry.isEncrypted() && [0, 8].includes(entry.compressionMethod)
      yield {
        name: entry.fileName,
        size: entry.uncompressedSize,
        crc32: entry.crc32,
        isReadable,
        open: () => openEntry(entry),
      }
    }
  } finally {
    zip.close()
  }
}
