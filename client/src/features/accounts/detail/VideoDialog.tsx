import type { ReactNode } from 'react'
import type { Piece } from '~portal/domain/content/entries'
import { useKeptState } from '~portal/lib/kept-input'
import { Button } from '~portal/ui/Button'
import { Dialog } from '~portal/ui/Dialog'
import { SelectInput } from '~portal/ui/inputs/SelectInput'
import { Row } from '~portal/ui/Layout'
import { type Loadable, Loaded, Skeleton } from '~portal/ui/ViewState'
import { type AccountWidget, useSaveWidget } from './use-save-widget'

export const NO_CHOSEN_VIDEO = 'Always the newest'

export const videoTitle = (id: string, videos: Piece[]): string =>
  videos.find((video) => video.id === id)?.title ?? `${id} (no longer published)`

interface VideoDialogProps {
  widget: AccountWidget
  videos: Loadable<Piece[]>
  onClose: () => void
}

/** Sets the video card's property, which is the id of a content entry. */
export function VideoDialog({ widget, videos, onClose }: VideoDialogProps): ReactNode {
  const [chosen, setChosen] = useKeptState('chosen video', widget.widgetProperty ?? '')
  const save = useSaveWidget(widget, (id) => videos.data && videoTitle(id, videos.data))
  async function submit(): Promise<void> {
    if (await save.run({ widgetProperty: chosen || null })) onClose()
  }
  return (
    <Dialog
      title="Choose the featured video"
      onClose={onClose}
      isBusy={save.isPending}
      hasInput={chosen !== (widget.widgetProperty ?? '')}
    >
      <Loaded query={videos} skeleton={<Skeleton height={88} />}>
        {(all) => (
          <SelectInput
            label="Video"
            hint="Shown on the account's dashboard"
            placeholder={videoTitle(chosen, all)}
            options={[
              { value: '', label: NO_CHOSEN_VIDEO },
              ...all.map(({ id, title }) => ({ value: id, label: title })),
            ]}
            value={chosen}
            onChange={setChosen}
            isDisabled={save.isPending}
          />
        )}
      </Loaded>
      <Row justify="end">
        <Button onPress={onClose} isDisabled={save.isPending}>
          Cancel
        </Button>
        <Button variant="primary" onPress={submit} isPending={save.isPending}>
          Save
        </Button>
      </Row>
    </Dialog>
  )
}
