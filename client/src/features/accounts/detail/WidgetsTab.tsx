import { Pencil } from 'lucide-react'
import type { ReactNode } from 'react'
import { accountWidgetsApi } from '~contract/account-widgets'
import type { ManagedAccount } from '~contract/managed-accounts'
import { WIDGETS, type WidgetSetting } from '~contract/widgets'
import { useApi } from '~portal/api/use-api'
import type { Piece } from '~portal/domain/content/entries'
import { useEntries } from '~portal/domain/content/use-entries'
import { useSave } from '~portal/domain/editing/use-save'
import { inMenuOrder, useWidgetTable, type WidgetTable } from '~portal/domain/widgets/widget-table'
import { MISSING } from '~portal/lib/format'
import { useKeptState } from '~portal/lib/kept-input'
import { IconButton } from '~portal/ui/Button'
import { Card } from '~portal/ui/Card'
import { SwitchInput } from '~portal/ui/inputs/Toggles'
import { Muted, Row } from '~portal/ui/Layout'
import { Spinner } from '~portal/ui/Spinner'
import type { Column } from '~portal/ui/table/column'
import { DataTable } from '~portal/ui/table/DataTable'
import { EmptyState, type Loadable, Loaded, Skeleton } from '~portal/ui/ViewState'
import { type AccountWidget, switchWidget } from './widget-writes'
import { NO_CHOSEN_VIDEO, VideoDialog, videoTitle } from './VideoDialog'

/** In the order of the client's menu, without any that this portal has no page for. */
function knownWidgets(table: WidgetTable, settings: WidgetSetting[], clientAccountId: string): AccountWidget[] {
  return inMenuOrder(table).flatMap((widgetCode) => {
    const setting = settings.find((other) => other.widgetCode === widgetCode)
    return setting ? { ...setting, widgetCode, clientAccountId } : []
  })
}

function audience({ enabled, internalOnly, isFinancial }: AccountWidget): ReactNode {
  if (enabled === null) return MISSING
  if (!enabled) return <Muted>Nobody</Muted>
  if (internalOnly) return 'Internal users'
  if (isFinancial === null) return MISSING
  return isFinancial ? 'All roles' : 'General role'
}

function WidgetName({ widgetCode }: AccountWidget): ReactNode {
  const Icon = useWidgetTable()[widgetCode].icon
  return (
    <Row>
      <Icon size={16} aria-hidden />
      {WIDGETS[widgetCode].title}
    </Row>
  )
}

const OUTCOMES = { enabled: ['enabled', 'disabled'], internalOnly: ['internal-only', 'no longer internal-only'] }

function WidgetSwitch({ widget, setting }: { widget: AccountWidget; setting: 'enabled' | 'internalOnly' }): ReactNode {
  const save = useSave((value: boolean) => switchWidget(widget, setting, value), {
    done: (value) => `The ${WIDGETS[widget.widgetCode].title} widget is ${OUTCOMES[setting][value ? 0 : 1]}`,
  })
  return (
    <SwitchInput
      hideLabel
      label={`${WIDGETS[widget.widgetCode].title}: ${setting === 'enabled' ? 'enabled' : 'internal only'}`}
      value={widget[setting] === true}
      onChange={(value) => void save.run(value)}
    />
  )
}

function featuredVideo(id: string | null, { data, error }: Loadable<Piece[]>): ReactNode {
  if (!id) return NO_CHOSEN_VIDEO
  if (data) return videoTitle(id, data)
  return error ? `${id} (its title could not be loaded)` : <Spinner size={16} />
}

export function WidgetsTab({ account }: { account: ManagedAccount }): ReactNode {
  const table = useWidgetTable()
  const settings = useApi(accountWidgetsApi.listAccountWidgets, { body: { clientAccountId: account.id } })
  const videos = useEntries({ content_type: 'video' }, account.country)
  const [video, setVideo] = useKeptState<AccountWidget | undefined>('video dialog', undefined)
  const columns: Column<AccountWidget>[] = [
    { heading: 'Widget', cell: (widget) => <WidgetName {...widget} /> },
    { heading: 'Enabled', kind: 'short', cell: (widget) => <WidgetSwitch widget={widget} setting="enabled" /> },
    {
      heading: 'Internal only',
      kind: 'short',
      cell: (widget) => <WidgetSwitch widget={widget} setting="internalOnly" />,
    },
    { heading: 'Seen by', kind: 'short', cell: audience },
    {
      heading: 'Property',
      isWide: true,
      cell: (widget) =>
        widget.widgetCode === 'VIDEO_CARD' ? (
          <Row>
            {featuredVideo(widget.widgetProperty, videos)}
            <IconButton label="Choose the featured video" icon={Pencil} onPress={() => setVideo(widget)} />
          </Row>
        ) : (
          (widget.widgetProperty ?? '')
        ),
    },
  ]
  return (
    <Card
      flush
      title="Widgets"
      description="What the dashboard and the menu show. Make a widget internal-only to check it before the client sees it."
    >
      <Loaded query={settings} skeleton={<Skeleton inset height={800} />}>
        {(all) => (
          <DataTable
            label="Widget settings"
            columns={columns}
            rows={knownWidgets(table, all, account.id)}
            rowKey={({ widgetCode }) => widgetCode}
            empty={<EmptyState title="This account has no widgets to set">Ask support to set them up.</EmptyState>}
          />
        )}
      </Loaded>
      {video && <VideoDialog widget={video} videos={videos} onClose={() => setVideo(undefined)} />}
    </Card>
  )
}
