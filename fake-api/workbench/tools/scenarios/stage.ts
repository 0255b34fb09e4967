import { api } from '~contract'
import { type Db, edited } from '~db/database'
import { SECOND_MS } from '~db/domain/dates'
import { world } from '~db/schema/world'
import { found } from '~fake/world/errors'
import type { Scenario, Step } from '~workbench/protocol/scenario/schema'
import { settingsIn } from '~workbench/protocol/settings'
import type { Origin } from '~workbench/sandboxes/sandbox'
import { applyDataChanges } from '../data/apply'
import { checkEndpoint, checkMatch, checkUser } from './check-match'

/** A step may name a user whom an earlier one makes, so only its endpoints can be checked beforehand. */
function checkStep(db: Db, step: Step, where: string): void {
  if ('addFault' in step) checkMatch(db, { ...step.addFault.match, email: undefined }, `${where}.addFault.match.`)
  if ('callAs' in step) checkEndpoint(step.call, `${where}.call`, Object.keys(api))
  for (const [key, name] of Object.entries(step))
    if (['hold', 'release', 'held', 'called'].includes(key)) checkEndpoint(String(name), `${where}.${key}`)
}

function prepare(db: Db, scenario: Scenario): void {
  const { file, data, clock = 0, persona, faults } = scenario
  for (const list of ['steps', 'expect'] as const)
    scenario[list].forEach((step, index) => checkStep(db, step, `${file}: ${list}.${index}`))
  const { clockOffsetMs } = found(db.select().from(world).get(), 'Sandbox state')
  applyDataChanges(db, data, new Date(Date.now() + clockOffsetMs), `${file}: data`)
  if (persona) checkUser(db, persona, `${file}: persona`)
  // Its steps may make the user for whom a rule waits.
  const steps = JSON.stringify(scenario.steps).toLowerCase()
  faults.forEach(({ match }, index) => {
    const email = match.email && steps.includes(match.email) ? undefined : match.email
    checkMatch(db, { ...match, email }, `${file}: faults.${index}.match.`)
  })
  db.update(world)
    .set({ clockOffsetMs: clockOffsetMs + clock * SECOND_MS })
    .run()
}

/** Works on a copy, so that a wrong scenario changes no sandbox. */
export function stageScenario(scenario: Scenario, template: Buffer): Origin {
  const { id, today, badge, clock = 0, data, faults, scanner, config, persona, page } = scenario
  return {
    database: edited(template, (db) => prepare(db, scenario)),
    setup: {
      scenario: id,
      today,
      badge,
      clockMovedMs: clock * SECOND_MS,
      data,
      faults,
      scanner,
      config,
      settings: settingsIn(scenario),
      start: { as: persona, to: page },
    },
  }
}
