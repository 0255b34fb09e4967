import { Link } from 'lucide-react'
import type { ReactNode } from 'react'
import { Button } from '~portal/ui/Button'
import { Grid, Muted, Row } from '~portal/ui/Layout'
import { describeConditions } from '~workbench/protocol/wording'
import type { Scenario } from '~workbench/protocol/scenario/schema'
import { describeChange } from '../data/describe-change'
import { NewTabLink, Section } from '../parts'
import { Instruction } from './Instruction'
import { useScenarioLinks } from './use-scenario-links'

export function ScenarioDetails({ scenario }: { scenario: Scenario }): ReactNode {
  const {
    id,
    description,
    page,
    data,
    scanner = { outcome: 'clean', afterPolls: 0 },
    clock = 0,
    config = {},
    steps,
    expect,
  } = scenario
  const { linkTo, copy } = useScenarioLinks()
  const setup = [
    ...(scenario.viewport ? [`Make the window ${scenario.viewport} pixels`] : []),
    ...data.map(describeChange),
    ...describeConditions({ ...scenario, scanner, clockMovedMs: clock * 1000 }),
    ...Object.entries(config).map(([key, value]) => `Configuration: ${key} is ${JSON.stringify(value)}`),
  ]
  return (
    <>
      {description && <p>{description}</p>}
      <Grid gap={5} minColumn={220}>
        <Section title="Set up for you">
          <ul>
            <li>
              The page <code>{page}</code>
            </li>
            {setup.map((line, index) => (
              <li key={index}>{line}</li>
            ))}
          </ul>
        </Section>
        <Section title="What to do">
          {steps.length === 0 ? (
            <Muted>Only open it.</Muted>
          ) : (
            <ol>
              {steps.map((step, index) => (
                <li key={index}>
                  <Instruction scenarioId={id} index={index} step={step} />
                </li>
              ))}
            </ol>
          )}
        </Section>
        <Section title="What to expect">
          <ul>
            {expect.map((step, index) => (
              <li key={index}>
                <Instruction scenarioId={id} index={index} step={step} />
              </li>
            ))}
          </ul>
        </Section>
      </Grid>
      <Row>
        <NewTabLink href={linkTo(id)}>Lasting link</NewTabLink>
        <Button variant="quiet" icon={Link} onPress={() => copy(id)}>
          Copy link
        </Button>
        <Muted small>
          <code>npm start -- --scenario {/^[\w.-]+$/.test(id) ? id : JSON.stringify(id)}</code>
        </Muted>
        {scenario.tags && <Muted small>Tags: {scenario.tags.join(', ')}</Muted>}
      </Row>
    </>
  )
}
