import { expect, test } from 'vitest'
import { FULL_CROP } from '~contract/images'
import { samplePng } from '~seeds/samples/png'
import { uploadedImage } from './images'

test('an image that is cut short is not completed by the memory that follows it', () => {
  const files = { read: () => samplePng(16, 16).subarray(0, 18) }
  expect(() => uploadedImage({ files }, { uploadKey: 'key', crop: FULL_CROP })).toThrow("couldn't be uploaded")
})
