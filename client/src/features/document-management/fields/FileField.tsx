import { type ReactNode, useRef } from 'react'
import type { UploadedFile } from '~contract/uploads'
import { useUploads } from '~portal/api/use-uploads'
import type { ZoneUpload } from '~portal/lib/upload-rules'
import { UploadZone } from '~portal/ui/upload/UploadZone'
import { titleFromFileName } from '../title-from-file-name'
import styles from './Fields.module.css'

export interface FormFile {
  upload: ZoneUpload
  uploaded: UploadedFile | undefined
  /** The upload as the `file` of a record that is being edited. */
  replacement: { file?: UploadedFile & { size: number } }
  /** There is an upload to lose. */
  isInUse: boolean
  isOptional: boolean
  /** Whether a title only came from a file's name. */
  isSuggestedTitle: (title: string) => boolean
}

interface FormFileOptions {
  isOptional?: boolean
  /** Its title is filled in from the file's name, unless the user has typed one. */
  form?: {
    getValues: (name: 'title') => string
    setValue: (name: 'title', title: string, options: { shouldValidate: true }) => void
  }
}

export function useFormFile({ isOptional = false, form }: FormFileOptions = {}): FormFile {
  const uploads = useUploads()
  const zone = uploads.zone()
  const suggested = useRef('')
  const isSuggestedTitle = (text: string): boolean => text === '' || text === suggested.current

  function start(file: File): void {
    if (form && isSuggestedTitle(form.getValues('title'))) {
      suggested.current = titleFromFileName(file.name)
      form.setValue('title', suggested.current, { shouldValidate: true })
    }
    zone.start(file)
  }

  return {
    upload: { ...zone, start },
    uploaded: uploads.files[0],
    replacement: zone.state.phase === 'done' ? { file: { ...zone.state.uploaded, size: zone.state.file.size } } : {},
    isInUse: uploads.isBusy || uploads.files.length > 0,
    isOptional,
    isSuggestedTitle,
  }
}

interface FileFieldProps {
  label: string
  file: FormFile
  /** A further rule for the file's name. */
  nameProblem?: (name: string) => string | undefined
}

export function FileField({ label, file, nameProblem }: FileFieldProps): ReactNode {
  return (
    <fieldset className={styles.group}>
      <legend>{label}</legend>
      <UploadZone
        label="Upload"
        upload={file.upload}
        isRequired={!file.isOptional}
        check={({ name }) => nameProblem?.(name)}
      />
    </fieldset>
  )
}
