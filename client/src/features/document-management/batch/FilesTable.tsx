import { Pencil, X } from 'lucide-react'
import { type ReactNode, useState } from 'react'
import { Link } from 'react-router-dom'
import * as z from 'zod'
import { DOCUMENT_LIMITS, documentFields } from '~contract/document-management'
import { NameCell } from '~portal/domain/users/UserParts'
import { joined } from '~portal/lib/labels'
import { links } from '~portal/lib/links'
import { useAction } from '~portal/lib/use-action'
import { Badge } from '~portal/ui/Badge'
import { Button, IconButton } from '~portal/ui/Button'
import { Field } from '~portal/ui/form/Field'
import { FormDialog } from '~portal/ui/form/FormDialog'
import { useZodForm } from '~portal/ui/form/use-zod-form'
import { SelectInput } from '~portal/ui/inputs/SelectInput'
import { TextInput } from '~portal/ui/inputs/TextInput'
import { Muted, Row, Stack } from '~portal/ui/Layout'
import { ProgressBar } from '~portal/ui/ProgressBar'
import type { Column } from '~portal/ui/table/column'
import { PagedTable } from '~portal/ui/table/PagedTable'
import { EmptyState } from '~portal/ui/ViewState'
import { sureAccount } from './holds'
import { STAGES, standingOf } from './standing'
import { type FileRow, isFixed, type Publishing } from './use-publishing'

const titleForm = z.object({ ownTitle: documentFields.title })

interface TitleDialogProps {
  row: FileRow
  onChange: (title: string | undefined) => void
  onClose: () => void
}

function TitleDialog({ row, onChange, onClose }: TitleDialogProps): ReactNode {
  const form = useZodForm(titleForm, { ownTitle: row.title })
  const keep = useAction(({ ownTitle }: z.output<typeof titleForm>) => Promise.resolve(onChange(ownTitle)))
  return (
    <FormDialog title={`Title of ${row.name}`} submitLabel="Use this title" form={form} action={keep} onClose={onClose}>
      <Field control={form.control} name="ownTitle">
        {(field) => <TextInput {...field} label="Title" limit={DOCUMENT_LIMITS.title} />}
      </Field>
      {row.ownTitle !== undefined && (
        <Row>
          <Button variant="quiet" onPress={() => onChange(undefined)}>
            Follow the pattern again
          </Button>
        </Row>
      )}
    </FormDialog>
  )
}

function FileCell({ name, title, sending }: FileRow): ReactNode {
  const id = sending?.status === 'saved' && sending.reply.documentId
  return (
    <>
      <div>{name}</div>
      <Muted small>
        {id ? (
          <Link to={links.documentInfo(id)} target="_blank">
            {title}
          </Link>
        ) : (
          title
        )}
      </Muted>
    </>
  )
}

function AccountCell({ row, onChange }: { row: FileRow; onChange: (accountId: string) => void }): ReactNode {
  const { name, account, mentions } = row
  if (mentions.length === 0 || sureAccount(mentions) || isFixed(row))
    return <NameCell name={account?.name ?? null} detail={joined([account?.mandateCode, account?.region])} />
  const options = mentions.map(({ account }) => ({
    value: account.id,
    label: account.name,
    detail: account.mandateCode,
  }))
  return (
    <SelectInput
      hideLabel
      label={`Account of ${name}`}
      options={options}
      value={account?.id ?? ''}
      onChange={onChange}
    />
  )
}

interface FilesTableProps {
  rows: FileRow[]
  publishing: Publishing
  onRetry: (row: FileRow) => void
}

export function FilesTable({ rows, publishing, onRetry }: FilesTableProps): ReactNode {
  const [retitled, setRetitled] = useState<FileRow>()

  function status(row: FileRow): ReactNode {
    const { name, upload, hold } = row
    const { stage, label, text, canRetry } = standingOf(row)
    const canOverrule = stage === 'held back' && hold?.waiver
    return (
      <Stack gap={1}>
        <div>
          <Badge tone={STAGES[stage]}>{label}</Badge>
        </div>
        {upload.phase === 'sending' && upload.fraction > 0 && (
          <ProgressBar label={`Uploading ${name}`} fraction={upload.fraction} />
        )}
        {text && <Muted small>{text}</Muted>}
        {(canRetry || canOverrule) && (
          <Row>
            {canRetry && (
              <Button aria-label={`Retry ${name}`} onPress={() => onRetry(row)}>
                Retry
              </Button>
            )}
            {canOverrule && (
              <Button aria-label={`Include anyway: ${name}`} onPress={() => publishing.overrule(row)}>
                Include anyway
              </Button>
            )}
          </Row>
        )}
      </Stack>
    )
  }

  const columns: Column<FileRow>[] = [
    { heading: 'File and title', kind: 'prose', cell: (row) => <FileCell {...row} /> },
    {
      heading: 'Portal account',
      kind: 'prose',
      isWide: true,
      cell: (row) => <AccountCell row={row} onChange={(accountId) => publishing.change(row.name, { accountId })} />,
    },
    { heading: 'Status', kind: 'prose', isWide: true, cell: status },
    {
      heading: 'Actions',
      kind: 'actions',
      cell: (row) =>
        !isFixed(row) && (
          <>
            <IconButton
              label={`Change the title of ${row.name}`}
              icon={Pencil}
              isDisabled={!row.account}
              onPress={() => setRetitled(row)}
            />
            <IconButton label={`Remove ${row.name}`} icon={X} onPress={() => publishing.remove(row.name)} />
          </>
        ),
    },
  ]
  return (
    <>
      <PagedTable
        label="Files"
        columns={columns}
        rows={rows}
        rowKey={({ name }) => name}
        empty={<EmptyState title="No file needs attention">Show all files to see the rest.</EmptyState>}
      />
      {retitled && (
        <TitleDialog
          row={retitled}
          onChange={(ownTitle) => {
            publishing.change(retitled.name, { ownTitle })
            setRetitled(undefined)
          }}
          onClose={() => setRetitled(undefined)}
        />
      )}
    </>
  )
}
