import type { ReactNode } from 'react'
import { contentApi, type PreferenceCategory } from '~contract/content'
import { wasSent } from '~shared/reading/left-out'
import { foldText } from '~shared/text'
import { call } from '~portal/api/call'
import { useApi } from '~portal/api/use-api'
import { useWrite } from '~portal/api/use-write'
import { isSame, without } from '~portal/domain/editing/merge'
import { failureNotice } from '~portal/lib/failure-notice'
import { requireWhole } from '~portal/lib/require-whole'
import { useKeptState } from '~portal/lib/kept-input'
import { MESSAGES } from '~portal/lib/messages'
import { notify } from '~portal/lib/notices'
import { useUnsavedInput } from '~portal/lib/unsaved'
import { useSaving } from '~portal/lib/use-action'
import { Button } from '~portal/ui/Button'
import { Card } from '~portal/ui/Card'
import { CheckboxInput } from '~portal/ui/inputs/Toggles'
import { Grid, Row, Stack } from '~portal/ui/Layout'
import { SettingsPage } from '~portal/domain/users/SettingsPage'
import { EmptyState, Loaded, Skeleton } from '~portal/ui/ViewState'

const CATEGORY_ORDER = ['region', 'responsible investing', 'products', 'topic']

function rank({ categoryName }: PreferenceCategory): number {
  const position = CATEGORY_ORDER.indexOf(foldText(categoryName ?? ''))
  return position < 0 ? CATEGORY_ORDER.length : position
}

interface Tick {
  id: string
  followed: boolean
}

function withTicks(tags: string[], ticks: Tick[]): string[] {
  return ticks.reduce((all, { id, followed }) => [...without(all, [id]), ...(followed ? [id] : [])], tags)
}

const readTags = async (): Promise<string[]> => (await call(contentApi.getPreferences, {})).selectedTags

function PreferencesForm({ categories, saved }: { categories: PreferenceCategory[]; saved: string[] }): ReactNode {
  // Only the ticks are kept, so that one made during a save outlasts it, and another tab's choices stay.
  const [ticks, setTicks] = useKeptState<Tick[]>('ticks', [])
  const selectedTags = withTicks(saved, ticks)
  useUnsavedInput(!isSame(selectedTags, saved))
  const write = useWrite()
  const save = useSaving(async () => {
    const latest = await readTags()
    // A user who has never chosen may have no list at all.
    const wanted = withTicks(wasSent(latest) ? requireWhole(latest) : [], ticks)
    const isSaved = async (): Promise<boolean> => isSame(await readTags(), wanted)
    await write(contentApi.updatePreferences, { body: { selectedTags: wanted } }, { isSaved })
    setTicks((all) => all.filter((tick) => !ticks.includes(tick)))
    notify.success('Preferences are successfully updated')
  }, failureNotice(MESSAGES.saveFailed))
  const follow = (id: string, followed: boolean): void => setTicks([...ticks, { id, followed }])

  if (categories.length === 0)
    return <EmptyState title="There are no subjects to follow yet">Until there are, you see everything.</EmptyState>
  return (
    <Stack gap={5}>
      <Grid gap={5} minColumn={170}>
        {categories
          .toSorted((a, b) => rank(a) - rank(b))
          .map(({ categoryName, tags }) => (
            <div key={categoryName} role="group" aria-label={categoryName ?? 'Other'}>
              <Stack gap={2}>
                <h3>{categoryName ?? 'Other'}</h3>
                {tags.map(({ id, name }) => (
                  <CheckboxInput
                    key={id}
                    label={name}
                    value={selectedTags.includes(id)}
                    onChange={(followed) => follow(id, followed)}
                  />
                ))}
              </Stack>
            </div>
          ))}
      </Grid>
      <Row justify="end">
        <Button variant="primary" onPress={() => save.run()} isPending={save.isPending}>
          Save preferences
        </Button>
      </Row>
    </Stack>
  )
}

export default function PreferencesPage(): ReactNode {
  const categories = useApi(contentApi.listPreferenceCategories, {})
  const preferences = useApi(contentApi.getPreferences, {})
  const skeleton = <Skeleton height={240} />
  return (
    <SettingsPage>
      <Card
        title="Subjects that you follow"
        description="Insights, videos and events on these come first. If you choose none, you see everything."
      >
        <Loaded query={categories} skeleton={skeleton}>
          {(list) => (
            <Loaded query={preferences} skeleton={skeleton}>
              {({ selectedTags }) => <PreferencesForm categories={list} saved={selectedTags} />}
            </Loaded>
          )}
        </Loaded>
      </Card>
    </SettingsPage>
  )
}
