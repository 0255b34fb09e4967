import { Building2, ImageUp } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import type { ZoneUpload } from '~portal/lib/upload-rules'
import type { Action } from '~portal/lib/use-action'
import { Avatar } from '../Avatar'
import { Button } from '../Button'
import { ConfirmDialog, Dialog } from '../Dialog'
import { CheckboxInput } from '../inputs/Toggles'
import { Row } from '../Layout'
import type { ImageKind } from './image-files'
import styles from './Image.module.css'
import { ImagePicker } from './ImagePicker'

export const NOUNS = { portrait: 'picture', logo: 'logo' }

export interface ImageEditing {
  kind: ImageKind
  base64: string | null | undefined
  upload: ZoneUpload
  /** A null key removes the image. */
  save: Action<[uploadKey: string | null, close: () => void, file?: File]>
}

interface ImageEditorProps extends ImageEditing {
  /** Whose image it is. */
  name: string
  /** Must be agreed to before anything is uploaded. */
  consent?: string
}

function CurrentImage({ kind, name, base64 }: Pick<ImageEditorProps, 'kind' | 'name' | 'base64'>): ReactNode {
  if (kind === 'portrait') return <Avatar name={name} base64={base64} size={96} />
  return (
    <div className={styles.logo}>
      {/* Browsers tell JPG, PNG and GIF apart by their bytes, whichever of them the address names. */}
      {base64 ? (
        <img src={`data:image/png;base64,${base64}`} alt={`Logo of ${name}`} />
      ) : (
        <Building2 size={24} aria-hidden />
      )}
    </div>
  )
}

/** Shows a profile picture or a logo, and lets the user replace or remove it. */
export function ImageEditor({ kind, name, base64, upload, consent, save }: ImageEditorProps): ReactNode {
  const [dialog, setDialog] = useState<'change' | 'remove'>()
  const [hasAgreed, setAgreed] = useState(false)
  const noun = NOUNS[kind]
  const changeLabel = `${base64 ? 'Change' : 'Add'} ${noun}`
  const mayUpload = !consent || hasAgreed
  const done = upload.state.phase === 'done' ? upload.state : undefined

  function agree(agreed: boolean): void {
    setAgreed(agreed)
    upload.clear()
  }
  function close(): void {
    setDialog(undefined)
    agree(false)
  }

  const buttons = (
    <Row justify="end">
      <Button onPress={close} isDisabled={save.isPending}>
        Cancel
      </Button>
      <Button
        variant="primary"
        isDisabled={!done}
        isPending={save.isPending}
        onPress={() => done?.file instanceof File && save.run(done.uploaded.key, close, done.file)}
      >
        Save {noun}
      </Button>
    </Row>
  )
  return (
    <Row gap={5}>
      <CurrentImage {...{ kind, name, base64 }} />
      <Row>
        <Button icon={ImageUp} onPress={() => setDialog('change')}>
          {changeLabel}
        </Button>
        {base64 && (
          <Button variant="quiet" onPress={() => setDialog('remove')}>
            Remove {noun}
          </Button>
        )}
      </Row>
      {dialog === 'change' && (
        <Dialog title={changeLabel} onClose={close} isBusy={save.isPending} hasInput={'file' in upload.state}>
          {consent && <CheckboxInput label={consent} value={hasAgreed} onChange={agree} isDisabled={save.isPending} />}
          {mayUpload ? (
            <ImagePicker label={`New ${noun}`} isSaving={save.isPending} {...{ kind, upload, buttons }} />
          ) : (
            buttons
          )}
        </Dialog>
      )}
      {dialog === 'remove' && (
        <ConfirmDialog
          title={`Remove the ${noun} of ${name}?`}
          confirmLabel="Remove"
          onConfirm={() => save.run(null, close)}
          isPending={save.isPending}
          onClose={close}
        >
          It is deleted from the portal. You can add another at any time.
        </ConfirmDialog>
      )}
    </Row>
  )
}
