import type { ReactNode } from 'react'
import { useWatch } from 'react-hook-form'
import * as z from 'zod'
import { contentApi, type PreferenceCategory } from '~contract/content'
import { wasSent } from '~shared/reading/left-out'
import { foldText } from '~shared/text'
import { call } from '~portal/api/call'
import { useApi } from '~portal/api/use-api'
import { write } from '~portal/api/write'
import type { Editable } from '~portal/domain/editing/editable'
import { without } from '~portal/domain/editing/merge'
import { useEdit } from '~portal/domain/editing/use-edit'
import { requireWhole } from '~portal/lib/require-whole'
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

const schema = z.object({ selectedTags: z.array(z.string()) })

const editablePreferences: Editable<string[], z.output<typeof schema>> = {
  id: 'preferences',
  schema,
  read: async () => (await call(contentApi.getPreferences, {})).selectedTags,
  // Only the user changes these, so what they chose in another tab stays without a question.
  fields: { selectedTags: { of: (tags) => [...tags].sort() } },
  write({ merged, latest, evidence }) {
    // A user who has never chosen may have no list at all.
    if (wasSent(latest)) requireWhole(latest)
    return write(contentApi.updatePreferences, { body: merged }, evidence, { about: 'Insight preferences' })
  },
  done: 'Preferences are successfully updated',
}

function PreferencesForm({ categories, saved }: { categories: PreferenceCategory[]; saved: string[] }): ReactNode {
  const { form, action: save } = useEdit(editablePreferences, saved)
  const selectedTags = useWatch({ control: form.control, name: 'selectedTags' })
  const follow = (id: string, followed: boolean): void =>
    form.setValue('selectedTags', [...without(selectedTags, [id]), ...(followed ? [id] : [])].sort(), {
      shouldDirty: true,
    })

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
      {save.message}
      <Row justify="end">
        <Button variant="primary" onPress={() => save.run(form.getValues())} isPending={save.isPending}>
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
