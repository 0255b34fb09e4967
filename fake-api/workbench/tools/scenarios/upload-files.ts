import { buffer } from 'node:stream/consumers'
import { ZipFile } from 'yazl'
import { eicarText } from '~seeds/samples/eicar'
import { samplePng } from '~seeds/samples/png'
import type { UploadStep } from '~workbench/protocol/scenario/schema'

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
  const [width = 120, height = 120] = step.png?.split('x').map(Number) ?? []
  if (step.png || /\.png$/i.test(name)) return samplePng(width, height)
  if (!/\.pdf$/i.test(name)) return plain
  const { renderSample } = await import('~seeds/samples/render')
  return renderSample('sample.pdf', { title: name, paragraphs: ['A file for testing uploads.'] })
}
