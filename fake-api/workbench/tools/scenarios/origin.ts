import { edited } from '~db/database'
import { world } from '~db/schema/world'
import type { Profile } from '~seeds/profiles'
import { noonOf } from '~workbench/protocol/moments'
import type { NewSandbox } from '~workbench/protocol/schemas'
import type { Origin } from '~workbench/sandboxes/sandbox'
import type { Workbench } from '~workbench/sandboxes/workbench'

/** The same data, with the clock at that day. */
export function pinnedTo(today: string | undefined, template: Buffer): Buffer {
  if (!today) return template
  const clockOffsetMs = Date.parse(noonOf(today)) - Date.now()
  return edited(template, (db) => db.update(world).set({ clockOffsetMs }).run())
}

/** The seeded data, with a scenario laid over it if one is named. Scenarios are imported only then. */
export async function originOf(
  { sandboxes, scenarioFolders, pinning }: Workbench,
  { profile, scenario: id, today: day, badge: shown, ...settings }: NewSandbox,
  usualProfile?: Profile,
): Promise<Origin> {
  const scenario = id === undefined ? undefined : (await import('./library')).loadScenario(id, scenarioFolders)
  const today = day ?? scenario?.today ?? pinning.today
  const badge = shown ?? scenario?.badge ?? pinning.badge
  const database = pinnedTo(today, await sandboxes.template(profile ?? scenario?.profile ?? usualProfile, today))
  if (!scenario) return { database, setup: { data: [], faults: [], settings, today, badge, clockMovedMs: 0 } }
  return (await import('./stage')).stageScenario({ ...scenario, ...settings, today, badge }, database)
}
