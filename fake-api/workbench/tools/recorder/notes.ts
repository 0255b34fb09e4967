import { endpoints } from '~contract'
import type { Sandbox } from '~workbench/sandboxes/sandbox'

/** Asking for an upload link, and the reports of a sign-in, change nothing that a page shows. */
const VISIBLE_WRITES = new Set(endpoints.filter(({ stales }) => stales?.length).map(({ name }) => name))

const ADVICE = 'A replay starts from the seeded data, so record in a fresh sandbox if the steps depend on that.'

/** What the sandbox holds that a scenario cannot set up. */
export function notesAtStart({ journal, recorder, recording }: Sandbox): string[] {
  const writes = journal.summaries().filter(({ endpoint = '', status }) => VISIBLE_WRITES.has(endpoint) && status < 300)
  const names = [...new Set(writes.map(({ endpoint }) => endpoint))].join(', ')
  return [
    !recorder.data && `This sandbox may hold changes from an earlier day or a reproduction file. ${ADVICE}`,
    names !== '' && `Data was changed before the recording began (${names}). ${ADVICE}`,
    recording.setup.replies.length > 0 &&
      'Replies of real hosts answered some calls. In a replay, the fake answers them.',
  ].filter((note) => note !== false)
}
