import type { ReadName } from '~contract'
import { WIDGET_CODES, WIDGETS } from '~contract/widgets'
import { type PathName, PATHS } from '~shared/paths'
import type { Effect } from '~workbench/protocol/faults'
import type { Scenario } from '~workbench/protocol/scenario/schema'
import { type Example, EXAMPLES, PARAMETERS, WIDGET_EXAMPLES } from './examples'
import { PAGE_STATES, type PageState, type PortalPage } from '~workbench/protocol/page-states'
import { ADMIN, CLIENT, EMPTY, OVERFULL } from './worlds'

/** Every private page makes these for its header and menu. They go on working, or no page would show. */
export const SHELL_CALLS: ReadName[] = [
  'getUserDetails',
  'listOwnAccounts',
  'listSelectableAccounts',
  'getClientAccount',
  'getClientAccountWidgets',
  'getOwnAvatar',
]

/** A client's menu makes these for its counts, once for each account. Some pages need them too. */
export const MENU_CALLS: string[] = [
  'getRequestTotal',
  'listDocuments',
  'getAssetMix',
  'getAccountingAssetMix',
  'getCoverageRatio',
  'getCollateral',
] satisfies ReadName[]

const DAY_MS = 86_400_000

const STATES: Record<PageState, Pick<Scenario, 'data' | 'config'> & { effect?: Effect }> = {
  loading: { data: [], effect: { kind: 'hang' }, config: { requestTimeoutMs: DAY_MS } },
  empty: { data: EMPTY },
  failed: { data: [], effect: { kind: 'status', status: 500 } },
  overfull: { data: OVERFULL },
}

interface Entry {
  page: PortalPage
  example: Example
}

function entryOf(name: string, path: string, example: Example = {}): Entry {
  const words = name
    .replace(/(?<=[a-z])[A-Z]/g, '_$&')
    .toLowerCase()
    .split('_')
  const id = words.join('-')
  const {
    title = words.join(' ').replace(/^./, (letter) => letter.toUpperCase()),
    as = path.includes(':clientId') ? CLIENT : ADMIN,
    to = path.replace(/:(\w+)\??/g, (whole, parameter: string) => PARAMETERS[parameter] ?? whole),
    isForm = false,
  } = example
  const states = PAGE_STATES.filter((state) => example[state] !== null)
  const scenarios = Object.fromEntries(states.map((state) => [state, `page-${id}-${state}`]))
  return { page: { id, title, path, as: as ?? undefined, to, isForm, scenarios }, example }
}

const ENTRIES = [
  ...Object.entries(PATHS).map(([name, path]) => entryOf(name, path, EXAMPLES[name as PathName])),
  ...WIDGET_CODES.map((code) => {
    const { title, segment } = WIDGETS[code]
    return entryOf(code, `/${segment}/:clientId`, { title, ...WIDGET_EXAMPLES[code] })
  }),
]

/** Every page of the path table, and every widget's. */
export const PORTAL_PAGES: PortalPage[] = ENTRIES.map(({ page }) => page)

function scenarioOf({ page, example }: Entry, state: PageState, id: string): Scenario {
  const { as = page.as, to = page.to, data = [], isShell = example.isShell } = example[state] ?? {}
  const { effect, ...world } = STATES[state]
  return {
    id,
    file: id,
    title: `${page.title}, ${state}`,
    area: 'Page states',
    persona: as ?? undefined,
    page: to,
    ...world,
    data: [...world.data, ...data],
    faults: effect ? [{ match: as && !isShell ? { except: SHELL_CALLS } : {}, effect }] : [],
    ...(example.pool && { pool: example.pool }),
    steps: [],
    expect: [{ url: to }],
  }
}

/** A page's state is a scenario, so that whatever opens a scenario opens it too. */
export const PAGE_SCENARIOS = new Map(
  ENTRIES.flatMap((entry) =>
    Object.entries(entry.page.scenarios).map(([state, id]) => [id, scenarioOf(entry, state as PageState, id)]),
  ),
)
