import { endpoints } from '~contract'
import type { Profile } from '~seeds/profiles'
import type { Scanner } from '~fake/storage/scanner'
import type { ConfigOverrides, Place } from '~workbench/protocol/schemas'
import type { SandboxSettings } from '~workbench/protocol/settings'
import type { Traffic } from '~workbench/traffic/traffic'

/** What a recorder reads of its sandbox. */
export interface RecorderSource extends Traffic {
  profile: Profile
  today: string | undefined
  scanner: Scanner
  clockMovedMs: number
  configOverrides: ConfigOverrides
  settings: SandboxSettings
  place: Place
}

/** Asking for an upload link, and the reports of a sign-in, change nothing that a page shows. */
const VISIBLE_WRITES = new Set(endpoints.filter(({ stales }) => stales?.length).map(({ name }) => name))

const ADVICE = 'A replay starts from the seeded data, so record in a fresh sandbox if the steps depend on that.'

/** What the sandbox holds that a scenario cannot set up. */
export function notesAtStart({ journal, replay }: Traffic, isDataKnown: boolean): string[] {
  const writes = journal.summaries().filter(({ endpoint = '', status }) => VISIBLE_WRITES.has(endpoint) && status < 300)
  const names = [...new Set(writes.map(({ endpoint }) => endpoint))].join(', ')
  return [
    !isDataKnown && `This sandbox may hold changes from an earlier day or a reproduction file. ${ADVICE}`,
    names !== '' && `Data was changed before the recording began (${names}). ${ADVICE}`,
    replay.setup.replies.length > 0 && 'Replies of real hosts answered some calls. In a replay, the fake answers them.',
  ].filter((note) => note !== false)
}
