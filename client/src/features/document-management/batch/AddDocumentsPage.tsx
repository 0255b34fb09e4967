import { Send } from 'lucide-react'
import type { ReactNode } from 'react'
import { useWatch } from 'react-hook-form'
import type { AccountChoice } from '~contract/accounts'
import { serverDay } from '~portal/api/server-day'
import { useManagedAccounts } from '~portal/domain/accounts/managed-accounts'
import { countOf, formatDate } from '~portal/lib/format'
import { joined } from '~portal/lib/labels'
import { ask } from '~portal/lib/questions'
import { useUnsavedInput } from '~portal/lib/unsaved'
import { useAction } from '~portal/lib/use-action'
import { Button } from '~portal/ui/Button'
import { Card } from '~portal/ui/Card'
import { Field } from '~portal/ui/form/Field'
import { Form } from '~portal/ui/form/Form'
import { useZodForm } from '~portal/ui/form/use-zod-form'
import { TextInput } from '~portal/ui/inputs/TextInput'
import { Split, Stack } from '~portal/ui/Layout'
import { Page } from '~portal/ui/Page'
import type { Column } from '~portal/ui/table/column'
import { PagedTable } from '~portal/ui/table/PagedTable'
import { Loaded, Skeleton } from '~portal/ui/ViewState'
import { CategoriesField, NotifyField } from '../fields/CommonFields'
import { DescriptionField, PublicationFields } from '../fields/DocumentFields'
import { BLANK, type Metadata, metadataForm } from '../fields/schemas'
import { backToList } from '../labels'
import { FilesCard } from './FilesCard'
import { standingOf } from './standing'
import { hasOnlyKnownPlaceholders, PLACEHOLDERS } from './title-pattern'
import { type FileRow, isDropped, isFixed, usePublishing } from './use-publishing'

const schema = metadataForm.refine(({ title }) => hasOnlyKnownPlaceholders(title), {
  path: ['title'],
  error: `Use braces only for ${PLACEHOLDERS}`,
})

const ACCOUNT_COLUMNS: Column<AccountChoice>[] = [
  { heading: 'Portal account', kind: 'prose', cell: ({ name }) => name },
  { heading: 'Mandate code', kind: 'short', cell: ({ mandateCode }) => mandateCode },
  { heading: 'Region', kind: 'short', cell: ({ region }) => region },
]

function AccountsWithout({ accounts, rows }: { accounts: AccountChoice[]; rows: FileRow[] }): ReactNode {
  const served = new Set(rows.filter((row) => !isDropped(row)).map(({ account }) => account?.id))
  const without = accounts.filter(({ id }) => !served.has(id))
  if (rows.length === 0 || without.length === 0) return null
  return (
    <Card
      flush
      title="Accounts without a file"
      description={`${countOf(without.length, 'account')} in your regions ${without.length === 1 ? 'gets' : 'get'} nothing from this batch.`}
    >
      <PagedTable
        label="Accounts without a file"
        columns={ACCOUNT_COLUMNS}
        rows={without}
        rowKey={({ id }) => id}
        pageSize={10}
        empty={null}
      />
    </Card>
  )
}

function Batch({ accounts }: { accounts: AccountChoice[] }): ReactNode {
  const form = useZodForm(schema, {
    ...BLANK,
    title: '{file}',
    description: '',
    publicationDate: serverDay(),
    expirationDate: '',
  })
  const publishing = usePublishing(accounts, useWatch({ control: form.control, name: 'title' }))
  const { rows } = publishing
  const ready = rows.filter((row) => standingOf(row).stage === 'ready')
  const unsent = rows.filter((row) => !isFixed(row))
  useUnsavedInput(unsent.some((row) => !row.hold && !isDropped(row)))

  // It asks, since Enter in any field submits a form, and a mail to a client cannot be taken back.
  const publish = useAction(async (metadata: Metadata) => {
    if (ready.length === 0) return
    const left = unsent.length - ready.length
    await ask({
      title: `Publish ${countOf(ready.length, 'document')}?`,
      body: joined(
        [
          `Clients see them from ${formatDate(metadata.publicationDate)}, and get ${metadata.sendNotifications ? 'an' : 'no'} e-mail.`,
          left > 0 && `${countOf(left, 'file is not ready, and stays', 'files are not ready, and stay')} behind.`,
        ],
        ' ',
      ),
      answers: { publish: 'Publish' },
      dismissal: 'Cancel',
    })
    publishing.publish(ready, metadata)
    // The button is at the end of a long form, and the progress at the top.
    window.scrollTo({ top: 0 })
  })

  function retry(chosen: FileRow[]): void {
    const refused = chosen.filter(({ sending, hold }) => sending?.status === 'not saved' && !hold)
    chosen.filter((row) => !refused.includes(row)).forEach(publishing.retry)
    if (refused.length > 0) void form.handleSubmit((metadata) => publishing.publish(refused, metadata))()
  }

  return (
    <Split>
      <Stack gap={5}>
        <FilesCard publishing={publishing} onRetry={retry} />
        <AccountsWithout accounts={accounts} rows={rows} />
      </Stack>
      <Card title="For every document">
        <Form form={form} onSubmit={publish.run}>
          <Field control={form.control} name="title">
            {(field) => (
              <TextInput
                {...field}
                label="Title pattern"
                hint="{account} stands for the account's name, {code} for its mandate code, and {file} for the file's name."
              />
            )}
          </Field>
          <DescriptionField />
          <CategoriesField />
          <PublicationFields />
          <NotifyField />
          <Button type="submit" variant="primary" icon={Send} isDisabled={ready.length === 0}>
            {ready.length > 0 ? `Publish ${countOf(ready.length, 'document')}` : 'No file is ready to publish'}
          </Button>
        </Form>
      </Card>
    </Split>
  )
}

export default function AddDocumentsPage(): ReactNode {
  return (
    <Page
      title="Publish many documents"
      description="A report or an invoice for each client, in one go."
      back={backToList('client')}
    >
      <Loaded query={useManagedAccounts()} skeleton={<Skeleton height={640} />}>
        {({ accounts }) => <Batch accounts={accounts} />}
      </Loaded>
    </Page>
  )
}
