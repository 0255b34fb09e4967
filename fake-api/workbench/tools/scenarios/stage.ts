import { eq } from 'drizzle-orm'
import { type Db, openDatabase } from '~db/database'
import { SECOND_MS } from '~db/domain/dates'
import { users } from '~db/schema/people'
import { world } from '~db/schema/world'
import { badRequest } from '~fake/world/errors'
import { settingsIn } from '~workbench/protocol/settings'
import { applyDataChanges } from '../data/apply'
import { checkEndpoint } from '~workbench/traffic/endpoint-names'
import type { Origin } from '~workbench/sandboxes/sandbox'
import type { Scenario } from '~workbench/protocol/scenario/schema'

function prepare(db: Db, { file, data, clock = 0, persona }: Scenario): void {
  applyDataChanges(db, data, new Date(), `${file}: data`)
  if (persona && !db.select().from(users).where(eq(users.email, persona)).get())
    throw badRequest(`${file}: persona: There is no user ${persona}`)
  db.update(world)
    .set({ clockOffsetMs: clock * SECOND_MS })
    .run()
}

/** Works on a copy, so that a wrong scenario changes no sandbox. */
export function stageScenario(scenario: Scenario, template: Buffer, endpointNames: Set<string>): Origin {
  const { id, file, data, faults, steps, scanner, config, persona, page } = scenario
  faults.forEach((fault, index) => checkEndpoint(endpointNames, fault, `${file}: faults.${index}.`))
  steps.forEach(
    (step, index) =>
      'addFault' in step && checkEndpoint(endpointNames, step.addFault, `${file}: steps.${index}.addFault.`),
  )
  const db = openDatabase(template)
  try {
    prepare(db, scenario)
    return {
      database: db.$client.serialize(),
      setup: {
        scenario: id,
        data,
        faults,
        scanner,
        config,
        settings: settingsIn(scenario),
        start: { as: persona, to: page },
      },
    }
  } finally {
    db.$client.close()
  }
}
