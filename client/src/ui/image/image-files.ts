import type { PercentCrop } from 'react-image-crop'
import { imageRefusal, MAX_IMAGE_BYTES, MAX_IMAGE_SIDE } from '~contract/images'
import { extensionOf, UPLOAD_MESSAGES } from '~portal/lib/upload-rules'

export const IMAGE_EXTENSIONS = ['jpg', 'jpeg', 'png', 'gif']
/** Beyond any camera's JPG, and still quick to decode. */
const MAX_CROPPABLE_BYTES = 30 * 1024 * 1024
const JPEG_QUALITY = 0.9

/** A portrait is cut square and shown round. A logo keeps its proportions and its transparency. */
export type ImageKind = 'portrait' | 'logo'

/** How a JPG, a PNG and a GIF start. Browsers draw other formats too, whatever the name, but the server refuses them. */
const SIGNATURES = [
  [0xff, 0xd8, 0xff],
  [0x89, 0x50, 0x4e, 0x47],
  [0x47, 0x49, 0x46, 0x38],
]

async function hasAcceptedFormat(file: File): Promise<boolean> {
  const start = new Uint8Array(await file.slice(0, 4).arrayBuffer())
  return SIGNATURES.some((signature) => signature.every((byte, index) => start[index] === byte))
}

/** Cropping also makes the image a JPG or a PNG. */
export async function imageProblem(file: File): Promise<{ message: string; canCrop?: true } | undefined> {
  if (!IMAGE_EXTENSIONS.includes(extensionOf(file.name))) return { message: imageRefusal(file.name) }
  if (file.size > MAX_CROPPABLE_BYTES) return { message: UPLOAD_MESSAGES.tooLarge(file.name) }
  const bitmap = await createImageBitmap(file).catch(() => undefined)
  if (!bitmap) return { message: UPLOAD_MESSAGES.empty }
  const longestSide = Math.max(bitmap.width, bitmap.height)
  bitmap.close()
  if (longestSide > MAX_IMAGE_SIDE) return { message: imageRefusal(file.name), canCrop: true }
  if (!(await hasAcceptedFormat(file))) {
    return {
      message: `${imageRefusal(file.name)}. This one only has the name of one. Cropping converts it.`,
      canCrop: true,
    }
  }
  return file.size > MAX_IMAGE_BYTES ? { message: UPLOAD_MESSAGES.tooLarge(file.name), canCrop: true } : undefined
}

/** The selected part as a new file, scaled down until it fits. */
export async function cutImage(
  image: HTMLImageElement,
  crop: PercentCrop,
  kind: ImageKind,
  name: string,
): Promise<File> {
  const across = (percent: number): number => (percent * image.naturalWidth) / 100
  const down = (percent: number): number => (percent * image.naturalHeight) / 100
  const [width, height] = [across(crop.width), down(crop.height)]
  const scale = Math.min(1, MAX_IMAGE_SIDE / Math.max(width, height))
  const canvas = document.createElement('canvas')
  canvas.width = Math.max(1, Math.round(width * scale))
  // The selection is measured in whole screen pixels, so a square can be one out.
  canvas.height = kind === 'portrait' ? canvas.width : Math.max(1, Math.round(height * scale))
  const context = canvas.getContext('2d')
  if (context && kind === 'portrait') {
    // A JPG would turn transparency black.
    context.fillStyle = 'white'
    context.fillRect(0, 0, canvas.width, canvas.height)
  }
  if (context) {
    context.imageSmoothingQuality = 'high'
    context.drawImage(image, across(crop.x), down(crop.y), width, height, 0, 0, canvas.width, canvas.height)
  }
  const [type, extension] = kind === 'portrait' ? ['image/jpeg', 'jpg'] : ['image/png', 'png']
  const blob = context && (await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, type, JPEG_QUALITY)))
  if (!blob) throw new Error('This browser could not crop the image. Choose one of at most 240x240.')
  return new File([blob], name.trim().replace(/[^.]+$/, extension), { type })
}
