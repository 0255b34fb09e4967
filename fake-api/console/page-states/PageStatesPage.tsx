import { Link, SearchX } from 'lucide-react'
import type { ReactNode } from 'react'
import * as z from 'zod'
import { matchesSearch } from '~shared/text'
import { countOf } from '~portal/lib/format'
import { useUrlState } from '~portal/lib/use-url-state'
import { Button, IconButton } from '~portal/ui/Button'
import { Card } from '~portal/ui/Card'
import { SearchInput } from '~portal/ui/inputs/SearchInput'
import { Muted, Toolbar } from '~portal/ui/Layout'
import { Menu } from '~portal/ui/Menu'
import { Page } from '~portal/ui/Page'
import { EmptyState, Loaded, Skeleton } from '~portal/ui/ViewState'
import { COMPANY_DOMAIN } from '~seeds/personas'
import { PAGE_STATES, type PageState, type PortalPage } from '~workbench/protocol/page-states'
import { useControl, useSandbox } from '../control'
import { DESTINATIONS, OpenIn } from '../OpenIn'
import { List } from '../parts'
import { useScenarioLinks } from '../scenarios/use-scenario-links'
import { useScenarioOpener } from '../scenarios/use-scenario-opener'
import styles from './PageStatesPage.module.css'

const view = z.object({ search: z.string().catch(''), in: z.enum(DESTINATIONS).catch('fresh') })

const STATES: Record<PageState, { label: string; meaning: string }> = {
  loading: { label: 'Loading', meaning: 'The page’s own calls never end.' },
  empty: { label: 'Empty', meaning: 'No documents, figures, funds or content.' },
  failed: { label: 'Failed', meaning: 'The page’s own calls answer 500.' },
  overfull: { label: 'Overfull', meaning: 'Many rows, long texts, huge figures.' },
}

const GROUPS = ['Clients', 'Staff', 'Signed out'] as const

function groupOf({ as }: PortalPage): (typeof GROUPS)[number] {
  if (!as) return 'Signed out'
  return as.endsWith(`@${COMPANY_DOMAIN}`) ? 'Staff' : 'Clients'
}

interface RowsProps {
  pages: PortalPage[]
  onOpen: (scenario: string, state: PageState) => unknown
}

function Rows({ pages, onOpen }: RowsProps): ReactNode {
  const current = useSandbox().state.scenario
  const { copy } = useScenarioLinks()
  return pages.map(({ id, title, path, isForm, scenarios }) => (
    <li key={id} className={styles.page}>
      <div className={styles.name}>
        <strong>{title}</strong>
        <Muted small>
          <code>{path}</code>
          {isForm && ' · waits or fails once its form is sent'}
        </Muted>
      </div>
      <div className={styles.states}>
        {PAGE_STATES.map((state) => {
          const scenario = scenarios[state]
          return (
            <Button
              key={state}
              variant={scenario && scenario === current ? 'primary' : 'secondary'}
              aria-label={`${STATES[state].label}: ${title}`}
              isDisabled={!scenario}
              onPress={() => scenario && onOpen(scenario, state)}
            >
              {STATES[state].label}
            </Button>
          )
        })}
      </div>
      <Menu
        actions={PAGE_STATES.flatMap((state) => {
          const scenario = scenarios[state]
          return scenario ? { label: STATES[state].label, onAction: () => copy(scenario) } : []
        })}
      >
        <IconButton label={`Copy a link: ${title}`} icon={Link} />
      </Menu>
    </li>
  ))
}

function Groups({ pages, onOpen }: RowsProps): ReactNode {
  if (pages.length === 0)
    return (
      <Card>
        <EmptyState icon={SearchX} title="No page matches">
          Try a part of its title or path.
        </EmptyState>
      </Card>
    )
  return GROUPS.map((group) => {
    const members = pages.filter((page) => groupOf(page) === group).sort((a, b) => a.title.localeCompare(b.title))
    return (
      members.length > 0 && (
        <Card key={group} title={group} actions={<Muted small>{countOf(members.length, 'page')}</Muted>} flush>
          <List>
            <Rows pages={members} onOpen={onOpen} />
          </List>
        </Card>
      )
    )
  })
}

export function PageStatesPage(): ReactNode {
  const query = useControl('listPages')
  const [filters, update] = useUrlState(view)
  const { open, question } = useScenarioOpener(filters.in)
  return (
    <Page
      title="Page states"
      description="Open any page of the portal in a new tab, as loading, empty, failed or overfull."
      actions={<OpenIn value={filters.in} onChange={(value) => update({ in: value })} />}
    >
      <Card flush>
        <Toolbar>
          <SearchInput
            label="Search"
            placeholder="Title or path"
            value={filters.search}
            onChange={(search) => update({ search })}
          />
        </Toolbar>
        <dl className={styles.legend}>
          {Object.values(STATES).map(({ label, meaning }) => (
            <div key={label}>
              <dt>{label}</dt>
              <dd>{meaning}</dd>
            </div>
          ))}
        </dl>
      </Card>
      <Loaded query={query} skeleton={<Skeleton height={400} />}>
        {(pages) => (
          <Groups
            pages={pages.filter(({ title, path }) => matchesSearch(filters.search, title, path))}
            onOpen={(id, state) => open({ id, needsOwnSite: state === 'loading' })}
          />
        )}
      </Loaded>
      {question}
    </Page>
  )
}
