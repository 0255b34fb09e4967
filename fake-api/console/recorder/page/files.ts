import { eicarText } from '~seeds/samples/eicar'
import type { Scope, Step, UploadStep } from '~workbench/protocol/scenario/schema'

const MAX_NAMES = 10
const MAX_PIXELS = 9999
/** A test virus is at the start of its file, or of a ZIP that stores it. */
const SNIFFED_BYTES = 4096
/** Cutting a made picture or archive to a size would break it, while padding does not. */
const LARGER_THAN_ANY_MADE = 1024 ** 2

async function traitsOf(file: File): Promise<Pick<UploadStep, 'content' | 'size' | 'png'>> {
  if (file.size === 0) return { content: 'empty' }
  if ((await file.slice(0, SNIFFED_BYTES).text()).includes(eicarText())) return { content: 'virus' }
  const picture = file.type.startsWith('image/') ? await createImageBitmap(file).catch(() => undefined) : undefined
  const png = picture && [picture.width, picture.height].map((pixels) => Math.min(pixels, MAX_PIXELS)).join('x')
  const isFragile = png !== undefined || /\.zip$/i.test(file.name)
  return { content: 'clean', png, size: isFragile && file.size < LARGER_THAN_ANY_MADE ? undefined : file.size }
}

/** A replay makes a file of the same name, size and kind. Nothing of its contents is recorded. */
export async function uploadOf([first, ...others]: [File, ...File[]], scope: Scope): Promise<Step> {
  const upload = [first, ...others].slice(0, MAX_NAMES).map(({ name }) => name)
  return { upload, ...(await traitsOf(first).catch(() => ({ content: 'clean' as const }))), ...scope }
}
