import * as z from 'zod'
import { id } from './common'

export const MAX_IMAGE_SIDE = 240
export const MAX_IMAGE_BYTES = 1024 * 1024

/** The one crop that is ever asked for: all of an image of the largest size. */
export const FULL_CROP = { x: 0, y: 0, width: MAX_IMAGE_SIDE, height: MAX_IMAGE_SIDE }

export const imageRefusal = (name: string): string =>
  `${name} couldn't be uploaded. Upload a JPG, PNG or GIF smaller than 240x240`

const pixels = z.number().min(0).max(MAX_IMAGE_SIDE)

/** How a request sets a logo or a profile picture. A null key removes it. */
export const imageChange = z.object({
  uploadKey: id.nullable(),
  crop: z.object({ x: pixels, y: pixels, width: pixels, height: pixels }).default(FULL_CROP),
})
export type ImageChange = z.output<typeof imageChange>
