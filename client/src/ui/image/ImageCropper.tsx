import { type ReactNode, useEffect, useRef, useState } from 'react'
import { centerCrop, makeAspectCrop, type PercentCrop, ReactCrop } from 'react-image-crop'
import 'react-image-crop/dist/ReactCrop.css'
import { useAction } from '~portal/lib/use-action'
import { Button } from '../Button'
import { Muted, Row, Stack } from '../Layout'
import { FileImage } from './FileImage'
import { cutImage, type ImageKind } from './image-files'
import styles from './Image.module.css'

const WHOLE_IMAGE: PercentCrop = { unit: '%', x: 0, y: 0, width: 100, height: 100 }
const MIN_SELECTION_PX = 32

interface ImageCropperProps {
  file: File
  kind: ImageKind
  onCrop: (file: File) => void
  onCancel: () => void
}

function largestSquare({ naturalWidth, naturalHeight }: HTMLImageElement): PercentCrop {
  return centerCrop(
    makeAspectCrop({ unit: '%', width: 100 }, 1, naturalWidth, naturalHeight),
    naturalWidth,
    naturalHeight,
  )
}

export default function ImageCropper({ file, kind, onCrop, onCancel }: ImageCropperProps): ReactNode {
  const [selection, setSelection] = useState<{ image: HTMLImageElement; crop: PercentCrop }>()
  const isPortrait = kind === 'portrait'
  const stage = useRef<HTMLDivElement>(null)
  const isReady = selection !== undefined
  // The button that opened the cropper has gone, and the frame is what the arrow keys move.
  useEffect(() => {
    if (isReady) stage.current?.querySelector<HTMLElement>('.ReactCrop__crop-selection')?.focus()
  }, [isReady])
  const cut = useAction(
    async () => selection && onCrop(await cutImage(selection.image, selection.crop, kind, file.name)),
  )
  return (
    <Stack gap={3}>
      <div ref={stage} className={styles.stage}>
        <ReactCrop
          className={styles.cropper}
          crop={selection?.crop}
          onChange={(_pixels, crop) => setSelection((current) => current && { ...current, crop })}
          aspect={isPortrait ? 1 : undefined}
          circularCrop={isPortrait}
          minWidth={MIN_SELECTION_PX}
          minHeight={MIN_SELECTION_PX}
          keepSelection
        >
          <FileImage
            file={file}
            alt={file.name}
            onLoad={({ currentTarget: image }) =>
              setSelection({ image, crop: isPortrait ? largestSquare(image) : WHOLE_IMAGE })
            }
          />
        </ReactCrop>
      </div>
      <Muted small>
        Drag the frame or its corners, or tab to them and use the arrow keys. Hold Shift for larger steps.
      </Muted>
      <Row justify="end">
        <Button onPress={onCancel}>Choose another file</Button>
        <Button variant="primary" onPress={() => cut.run()} isPending={cut.isPending} isDisabled={!selection}>
          Use this crop
        </Button>
      </Row>
    </Stack>
  )
}
