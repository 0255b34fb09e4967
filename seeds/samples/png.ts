import { crc32, deflateSync } from 'node:zlib'

const SIGNATURE = Buffer.from('89504e470d0a1a0a', 'hex')

function uint32(value: number): Buffer {
  const bytes = Buffer.alloc(4)
  bytes.writeUInt32BE(value)
  return bytes
}

function chunk(type: string, data: Buffer): Buffer {
  const content = Buffer.concat([Buffer.from(type), data])
  return Buffer.concat([uint32(data.length), content, uint32(crc32(content))])
}

/** A greyscale PNG that runs from black on the left to white on the right, so that a crop shows where it was cut. */
export function samplePng(width: number, height: number): Buffer {
  const NO_FILTER = 0
  const row = Buffer.from([NO_FILTER, ...Array.from({ length: width }, (_, x) => Math.floor((x * 256) / width))])
  const eightBitGrey = Buffer.from([8, 0, 0, 0, 0])
  return Buffer.concat([
    SIGNATURE,
    chunk('IHDR', Buffer.concat([uint32(width), uint32(height), eightBitGrey])),
    chunk('IDAT', deflateSync(Buffer.concat(Array.from({ length: height }, () => row)))),
    chunk('IEND', Buffer.alloc(0)),
  ])
}
