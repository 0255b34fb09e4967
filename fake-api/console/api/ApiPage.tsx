import { SearchX } from 'lucide-react'
import type { ReactNode } from 'react'
import * as z from 'zod'
import type { Access, Provenance } from '~contract/endpoint'
import { matchesSearch } from '~shared/text'
import { useUrlState } from '~portal/lib/use-url-state'
import { Badge, type Tone } from '~portal/ui/Badge'
import { Card } from '~portal/ui/Card'
import { SearchInput } from '~portal/ui/inputs/SearchInput'
import { SelectInput } from '~portal/ui/inputs/SelectInput'
import { Grid, Muted, Row, Toolbar } from '~portal/ui/Layout'
import { Page } from '~portal/ui/Page'
import { EmptyState, Loaded, Skeleton } from '~portal/ui/ViewState'
import type { OpenApiDocument, Operation } from '~workbench/protocol/openapi'
import { control, useControl } from '../control'
import { Expandable, List, NewTabLink, Section } from '../parts'
import styles from '../parts.module.css'
import { Shape } from './Shape'

const view = z.object({
  search: z.string().catch(''),
  provenance: z.enum(['', 'stated', 'assumed', 'extension']).catch(''),
})
const PROVENANCES = [
  { value: '', label: 'Any' },
  { value: 'stated', label: 'Stated', detail: 'known of the real hosts' },
  { value: 'assumed', label: 'Assumed', detail: 'a guess' },
  { value: 'extension', label: 'Extension', detail: 'the real hosts lack it' },
] as const
const TONES: Record<Provenance, Tone> = { stated: 'positive', assumed: 'warning', extension: 'info' }

function describeAccess(access: Access): string {
  if (access.kind === 'staff' && access.dealCaptain) return "staff, or the account's deal captain"
  if (access.kind !== 'member' || !access.widgets) return access.kind
  return access.widgets.length > 2
    ? `member with one of ${access.widgets.length} widgets`
    : `member with ${access.widgets.join(' or ')}`
}

type Located = Operation & { method: string; path: string }

function Endpoint({ operation, document }: { operation: Located; document: OpenApiDocument }): ReactNode {
  const { method, path, operationId, summary, parameters, 'x-provenance': provenance, 'x-access': access } = operation
  const [body, reply] = ['Body', 'Reply'].map((part) => document.components.schemas[operationId + part])
  const required = parameters.filter((parameter) => parameter.required).map(({ name }) => name)
  const properties = Object.fromEntries(
    parameters.map(({ name, schema, description }) => [name, { ...schema, description }]),
  )
  return (
    <Expandable
      summary={
        <>
          <code className={styles.method}>{method.toUpperCase()}</code> <code>{path}</code>{' '}
          <Muted small>{operationId}</Muted>
        </>
      }
      aside={
        <>
          <Badge tone={TONES[provenance.path]}>Path {provenance.path}</Badge>{' '}
          <Badge tone={TONES[provenance.shape]}>Shape {provenance.shape}</Badge>
        </>
      }
    >
      <Row>
        {summary}
        <Badge>Access: {describeAccess(access)}</Badge>
        <Badge>{operation['x-reads-only'] ? 'Only reads' : 'Writes'}</Badge>
      </Row>
      <Grid gap={5} minColumn={280}>
        {parameters.length > 0 && (
          <Section title="Parameters">
            <Shape schema={{ type: 'object', properties, required }} />
          </Section>
        )}
        {body && (
          <Section title="Body">
            <Shape schema={body} />
          </Section>
        )}
        {reply && (
          <Section title="Reply">
            <Shape schema={reply} />
          </Section>
        )}
      </Grid>
    </Expandable>
  )
}

function Services({ document, filters }: { document: OpenApiDocument; filters: z.output<typeof view> }): ReactNode {
  const operations = Object.entries(document.paths)
    .flatMap(([path, methods]) =>
      Object.entries(methods).map(([method, operation]) => ({ ...operation, method, path })),
    )
    .filter(({ method, path, operationId, summary }) =>
      matchesSearch(filters.search, method, path, operationId, summary),
    )
    .filter((operation) => !filters.provenance || Object.values(operation['x-provenance']).includes(filters.provenance))
  if (operations.length === 0)
    return (
      <Card>
        <EmptyState icon={SearchX} title="No endpoint matches">
          Try fewer words.
        </EmptyState>
      </Card>
    )
  return [...new Set(operations.flatMap(({ tags }) => tags))].map((service) => (
    <Card key={service} title={`The ${service} service`} flush>
      <List>
        {operations
          .filter(({ tags }) => tags.includes(service))
          .map((operation) => (
            <Endpoint key={operation.operationId} operation={operation} document={document} />
          ))}
      </List>
    </Card>
  ))
}

export function ApiPage(): ReactNode {
  const query = useControl('getPortalOpenApi')
  const [filters, update] = useUrlState(view)
  return (
    <Page
      title="API reference"
      description="Generated from the contract that the portal and the fake share. Each endpoint says where its path and its shape come from."
      actions={<NewTabLink href={control.operations.link('getPortalOpenApi')}>OpenAPI document</NewTabLink>}
    >
      <Card flush>
        <Toolbar>
          <SearchInput
            label="Search"
            placeholder="Name, path or summary"
            value={filters.search}
            onChange={(search) => update({ search })}
          />
          <SelectInput
            label="Provenance"
            options={PROVENANCES}
            value={filters.provenance}
            onChange={(provenance) => update({ provenance })}
          />
        </Toolbar>
      </Card>
      <Loaded query={query} skeleton={<Skeleton height={400} />}>
        {(document) => <Services document={document} filters={filters} />}
      </Loaded>
    </Page>
  )
}
