import { buffer } from 'node:stream/consumers'
import { crc32, deflateSync } from 'node:zlib'
import { ZipFile } from 'yazl'
import { eicarText } from '../../../seeds/samples/eicar'
import type { UploadStep } from './schema'

function pngChunk(type: string, data: Buffer): Buffer {
  const chunk = Buffer.concat([Buffer.alloc(4), Buffer.from(type), data, Buffer.alloc(4)])
  chunk.writeUInt32BE(data.length)
  chunk.writeUInt32BE(crc32(chunk.subarray(4, -4)), chunk.length - 4)
  return chunk
}

/** One navy colour, at one bit a pixel. */
function png(dimensions: string): Buffer {
  const [width = 1, height = 1] = dimensions.split('x').map(Number)
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 0, 1, 3, 0, 0, 0])
  header.writeUInt32BE(width)
  header.writeUInt32BE(height, 4)
  return Buffer.concat([
    Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'),
    pngChunk('IHDR', header),
    pngChunk('PLTE', Buffer.from([0x1f, 0x4e, 0x8c])),
    pngChunk('IDAT', deflateSync(Buffer.alloc((1 + Math.ceil(width / 8)) * height))),
    pngChunk('IEND', Buffer.alloc(0)),
  ])
}

export function zipOf(entries: Record<string, Buffer>): Promise<Buffer> {
  const zip = new ZipFile()
  for (const [name, bytes] of Object.entries(entries)) zip.addBuffer(bytes, name)
  zip.end()
  return buffer(zip.outputStream)
}

/** The start of a file that an upload step asks for. Zeros fill it up to the step's `size`. */
export async function uploadBytes(name: string, step: Pick<UploadStep, 'content' | 'png'>): Promise<Buffer> {
  if (step.content === 'empty') return Buffer.alloc(0)
  const plain = Buffer.from(step.content === 'virus' ? eicarText() : `A test file named ${name}\n`)
  if (/\.zip$/i.test(name)) return zipOf({ 'contents.txt': plain })
  if (step.content === 'virus') return plain
  if (step.png || /\.png$/i.test(name)) return png(step.png ?? '120x120')
  if (!/\.pdf$/i.test(name)) return plain
  const { renderSample } = await import('../../../seeds/samples/render')
  return renderSample('sample.pdf', { title: name, paragraphs: ['A file for testing uploads.'] })
}
