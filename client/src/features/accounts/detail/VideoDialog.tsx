import type { ReactNode } from 'react'
import type { Piece } from '~portal/domain/content/entries'
import { useEdit } from '~portal/domain/editing/use-edit'
import { Field } from '~portal/ui/form/Field'
import { FormDialog } from '~portal/ui/form/FormDialog'
import { SelectInput } from '~portal/ui/inputs/SelectInput'
import { type Loadable, Loaded, Skeleton } from '~portal/ui/ViewState'
import { type AccountWidget, editableVideo } from './widget-writes'

export const NO_CHOSEN_VIDEO = 'Always the newest'

export const videoTitle = (id: string, videos: Piece[]): string =>
  videos.find((video) => video.id === id)?.title ?? `${id} (no longer published)`

interface VideoDialogProps {
  widget: AccountWidget
  videos: Loadable<Piece[]>
  onClose: () => void
}

export function VideoDialog({ widget, videos, onClose }: VideoDialogProps): ReactNode {
  const record = editableVideo(widget, (id) => videos.data && videoTitle(id, videos.data))
  const editor = useEdit(record, widget, { onSaved: onClose })
  return (
    <FormDialog title="Choose the featured video" submitLabel="Save" {...editor} onClose={onClose}>
      <Loaded query={videos} skeleton={<Skeleton height={88} />}>
        {(all) => (
          <Field control={editor.form.control} name="widgetProperty">
            {(field) => (
              <SelectInput
                {...field}
                label="Video"
                hint="Shown on the account's dashboard"
                placeholder={videoTitle(field.value, all)}
                options={[
                  { value: '', label: NO_CHOSEN_VIDEO },
                  ...all.map(({ id, title }) => ({ value: id, label: title })),
                ]}
              />
            )}
          </Field>
        )}
      </Loaded>
    </FormDialog>
  )
}
