import { Play, SearchX } from 'lucide-react'
import type { ReactNode } from 'react'
import * as z from 'zod'
import { matchesSearch } from '~shared/text'
import { countOf } from '~portal/lib/format'
import { useUrlState } from '~portal/lib/use-url-state'
import { Alert } from '~portal/ui/Alert'
import { Badge } from '~portal/ui/Badge'
import { Button } from '~portal/ui/Button'
import { Card } from '~portal/ui/Card'
import { SearchInput } from '~portal/ui/inputs/SearchInput'
import { SelectInput } from '~portal/ui/inputs/SelectInput'
import { Muted, Toolbar } from '~portal/ui/Layout'
import { Page } from '~portal/ui/Page'
import { EmptyState, Loaded, Skeleton } from '~portal/ui/ViewState'
import type { Scenario } from '~workbench/protocol/scenario/schema'
import { useControl, useSandbox } from '../control'
import { DESTINATIONS, OpenIn } from '../OpenIn'
import { Expandable, List } from '../parts'
import { ScenarioDetails } from './ScenarioDetails'
import { useScenarioOpener } from './use-scenario-opener'

const view = z.object({
  search: z.string().catch(''),
  area: z.string().catch(''),
  in: z.enum(DESTINATIONS).catch('fresh'),
})

const areasOf = (scenarios: Scenario[]): string[] => [...new Set(scenarios.map(({ area }) => area))].sort()

function Areas({ scenarios, onOpen }: { scenarios: Scenario[]; onOpen: (scenario: Scenario) => unknown }): ReactNode {
  const current = useSandbox().state.scenario
  if (scenarios.length === 0)
    return (
      <Card>
        <EmptyState icon={SearchX} title="No scenario matches">
          Try fewer words, or another area.
        </EmptyState>
      </Card>
    )
  return areasOf(scenarios).map((area) => {
    const members = scenarios.filter((scenario) => scenario.area === area)
    return (
      <Card key={area} title={area} actions={<Muted small>{countOf(members.length, 'scenario')}</Muted>} flush>
        <List>
          {members.map((scenario) => (
            <Expandable
              key={`${scenario.id} ${scenario.id === current}`}
              startsOpen={scenario.id === current}
              memoryKey={scenario.id === current ? undefined : `scenario ${scenario.id}`}
              summary={
                <>
                  <strong>{scenario.title}</strong>{' '}
                  {scenario.id === current && <Badge tone="info">In this sandbox</Badge>}
                </>
              }
              aside={scenario.persona ?? 'Signed out'}
              action={
                <Button
                  variant="quiet"
                  icon={Play}
                  aria-label={`Open ${scenario.title}`}
                  onPress={() => onOpen(scenario)}
                >
                  Open
                </Button>
              }
            >
              <ScenarioDetails scenario={scenario} />
            </Expandable>
          ))}
        </List>
      </Card>
    )
  })
}

export function ScenariosPage(): ReactNode {
  const query = useControl('listScenarios')
  const problems = useControl('listScenarioProblems').data ?? []
  const [filters, update] = useUrlState(view)
  const { open, question } = useScenarioOpener(filters.in)
  const matches = ({ id, title, area, description, persona, tags, steps, expect }: Scenario): boolean =>
    (!filters.area || area === filters.area) &&
    matchesSearch(filters.search, id, title, area, description, persona, JSON.stringify([tags, steps, expect]))

  return (
    <Page
      title="Scenarios"
      description="Each opens the portal in a new tab, on the right page and as the right user. Expand one to read its steps."
      actions={<OpenIn value={filters.in} onChange={(value) => update({ in: value })} />}
    >
      {problems.map((problem) => (
        <Alert key={problem} tone="warning" title="A scenario could not be read">
          {problem}
        </Alert>
      ))}
      <Card flush>
        <Toolbar>
          <SearchInput
            label="Search"
            placeholder="Title, persona or expected message"
            value={filters.search}
            onChange={(search) => update({ search })}
          />
          <SelectInput
            label="Area"
            value={filters.area}
            onChange={(area) => update({ area })}
            options={[
              { value: '', label: 'All areas' },
              ...areasOf(query.data ?? []).map((area) => ({ value: area, label: area })),
            ]}
          />
        </Toolbar>
      </Card>
      <Loaded query={query} skeleton={<Skeleton height={400} />}>
        {(scenarios) => <Areas scenarios={scenarios.filter(matches)} onOpen={open} />}
      </Loaded>
      {question}
    </Page>
  )
}
