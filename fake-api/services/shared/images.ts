import { imageSize } from 'image-size'
import { type ImageChange, imageRefusal, MAX_IMAGE_BYTES, MAX_IMAGE_SIDE } from '~contract/images'
import type { Context } from '~fake/world/context'
import { badRequest } from '~fake/world/errors'

const IMAGE_TYPES = ['jpg', 'png', 'gif']

function measure(bytes: Buffer): ReturnType<typeof imageSize> {
  try {
    // The library reads past the end of a short buffer, into whatever shares its memory. A copy shares none.
    return imageSize(new Uint8Array(bytes))
  } catch {
    throw badRequest(imageRefusal('The file'))
  }
}

/** The base64 of a logo or a profile picture that the caller uploaded, or null when the change removes it. */
export function uploadedImage({ files, caller }: Context, { uploadKey, crop }: ImageChange): string | null {
  if (uploadKey === null) return null
  const bytes = files.read(uploadKey, caller, MAX_IMAGE_BYTES)
  const { type = '', width, height } = measure(bytes)
  const fits = [width, height].every((side) => side >= 1 && side <= MAX_IMAGE_SIDE)
  if (!IMAGE_TYPES.includes(type) || !fits) throw badRequest(imageRefusal('The file'))
  // The bytes are stored as they are, so a crop that would cut something off is refused rather than ignored.
  if (crop.x > 0 || crop.y > 0 || crop.width < width || crop.height < height) {
    throw badRequest('The crop must cover the whole image. Cut the image before uploading it')
  }
  return bytes.toString('base64')
}
