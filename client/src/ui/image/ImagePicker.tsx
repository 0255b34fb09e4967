import clsx from 'clsx'
import { Crop } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import type { ZoneUpload } from '~portal/lib/upload-rules'
import { Alert } from '../Alert'
import { Button } from '../Button'
import { Stack } from '../Layout'
import { lazyPart } from '../lazy'
import { DropZone } from '../upload/DropZone'
import { UploadStatus } from '../upload/UploadStatus'
import { Skeleton } from '../ViewState'
import { FileImage } from './FileImage'
import { IMAGE_EXTENSIONS, type ImageKind, imageProblem } from './image-files'
import styles from './Image.module.css'

const ImageCropper = lazyPart(() => import('./ImageCropper'), <Skeleton height={360} />)

interface ImagePickerProps {
  label: string
  kind: ImageKind
  upload: ZoneUpload
  /** Removing or replacing the image now would not stop it from being saved. */
  isSaving: boolean
  /** What ends the task, such as Cancel and Save. It makes way for the cropper's own buttons. */
  buttons: ReactNode
}

/** A drop zone for an image of at most 240x240. A larger one is refused, with an offer to crop it. */
export function ImagePicker({ label, kind, upload, isSaving, buttons }: ImagePickerProps): ReactNode {
  const [oversized, setOversized] = useState<File>()
  const [isCropping, setCropping] = useState(false)
  const { state } = upload
  const holdsFile = state.phase === 'sending' || state.phase === 'scanning' || state.phase === 'done'

  function refuse(message: string, croppable?: File): void {
    setOversized(croppable)
    upload.refuse(message)
  }

  async function choose(file: File): Promise<void> {
    const problem = await imageProblem(file)
    setCropping(false)
    if (problem) refuse(problem.message, problem.canCrop && file)
    else upload.start(file)
  }

  if (isCropping && oversized) {
    return (
      <ImageCropper
        file={oversized}
        kind={kind}
        onCrop={(file) => void choose(file)}
        onCancel={() => setCropping(false)}
      />
    )
  }
  return (
    <>
      <div role="group" aria-label={label} inert={isSaving}>
        <Stack gap={3}>
          {'message' in state && <Alert tone="negative">{state.message}</Alert>}
          {state.phase === 'refused' && oversized && (
            <Button variant="primary" icon={Crop} onPress={() => setCropping(true)}>
              Crop to fit
            </Button>
          )}
          {holdsFile && state.file instanceof File && (
            <div className={styles.stage}>
              <FileImage
                file={state.file}
                alt="Preview"
                className={clsx(styles.preview, kind === 'portrait' && styles.round)}
              />
            </div>
          )}
          <UploadStatus upload={upload} />
          {!holdsFile && (
            <DropZone
              label={label}
              rules="JPG, PNG or GIF, up to 240x240 pixels. You can crop a larger one here."
              extensions={IMAGE_EXTENSIONS}
              onFile={(file) => void choose(file)}
              onRefuse={refuse}
            />
          )}
        </Stack>
      </div>
      {buttons}
    </>
  )
}
