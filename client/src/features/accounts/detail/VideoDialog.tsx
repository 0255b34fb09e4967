import type { ReactNode } from 'react'
import { contentApi } from '../../../../contract/content'
import { useApi } from '../../../api/use-api'
import { getConfig } from '../../../lib/config'
import { useKeptState } from '../../../lib/kept-input'
import { Button } from '../../../ui/Button'
import { Dialog } from '../../../ui/Dialog'
import { SelectInput } from '../../../ui/inputs/SelectInput'
import { Row } from '../../../ui/Layout'
import { Loaded, Skeleton } from '../../../ui/ViewState'
import { type AccountWidget, useSaveWidget } from './use-save-widget'

const CONTENT_LIMIT = 999

/** Sets the video card's property, which is the id of a content entry. */
export function VideoDialog({
  widget,
  locale,
  onClose,
}: {
  widget: AccountWidget
  locale: string
  onClose: () => void
}): ReactNode {
  const videos = useApi(contentApi.listContentEntries, {
    query: { content_type: getConfig().contentTypes.video ?? undefined, locale, include: 0, limit: CONTENT_LIMIT },
  })
  const [chosen, setChosen] = useKeptState('chosen video', widget.widgetProperty ?? '')
  const save = useSaveWidget(widget)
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
        {({ items }) => (
          <SelectInput
            label="Video"
            hint="Shown on the account's dashboard"
            placeholder={`${chosen} (no longer published)`}
            options={[
              { value: '', label: 'Always the newest' },
              ...items.map(({ sys: { id }, fields: { title } }) => ({
                value: id,
                label: typeof title === 'string' ? title : id,
              })),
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
