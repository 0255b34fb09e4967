import { MAX_PAGE_SIZE } from '~contract/common'
import { documentsApi, type documentSummary } from '~contract/documents'
import type { Full } from '~contract/read'
import { addDays } from '~db/domain/dates'
import { ACCOUNT_IDS } from '~seeds/personas'
import type { Profile } from '~seeds/profiles'
import { ADMIN, type Caller, CLIENT, signIn } from './caller'
import { type Load, PAGE_SIZE, repliesPerSecond } from './load'
import { startJsonServer, startMockoon } from './peers'
import { figure, mediansInTurn, type Result, times } from './result'
import { type Fake, startFake, using } from './servers'

const ACCOUNT = ACCOUNT_IDS.pension
const PEER_ROWS = 10_000
const LATENCY_CALLS = 1000
/** More than a run makes. */
const DISTINCT_CALLS = 20_000

async function allDocuments({ call }: Caller, clientAccountId?: string): Promise<Full<typeof documentSummary>[]> {
  const rows: Full<typeof documentSummary>[] = []
  for (;;) {
    const query = { startFrom: rows.length, maxItems: MAX_PAGE_SIZE }
    const { documents, total } = await call(documentsApi.listDocuments, { query, body: { clientAccountId } })
    if (rows.push(...documents) >= total) return rows
  }
}

interface World {
  /** Every full page of the account's documents. */
  pages: Load
  own: Full<typeof documentSummary>[]
  admin: Caller
}

async function openWorld({ control }: Fake, profile: Profile): Promise<World> {
  const sandbox = await control.createSandbox({ profile })
  const client = await signIn(sandbox, CLIENT)
  const own = await allDocuments(client, ACCOUNT)
  const url = `${sandbox.config.apiHost}${documentsApi.listDocuments.path}?maxItems=${PAGE_SIZE}`
  const pages = {
    urls: times(Math.floor(own.length / PAGE_SIZE), (page) => `${url}&startFrom=${page * PAGE_SIZE}`),
    init: { method: 'POST', headers: client.headers, body: JSON.stringify({ clientAccountId: ACCOUNT }) },
  }
  return { pages, own, admin: await signIn(sandbox, ADMIN) }
}

function medianLatencies(loads: Load[]): Promise<number[]> {
  return mediansInTurn(
    LATENCY_CALLS,
    loads.map(
      ({ urls, init }) =>
        async (round) =>
          (await fetch(urls[round % urls.length] ?? '', init)).arrayBuffer(),
    ),
  )
}

/** The peers get the same rows, already sorted and marked with their account, and check no token. */
async function peerRates({ own, admin, pages }: World): Promise<[jsonServer: number, mockoon: number]> {
  const ownIds = new Set(own.map(({ documentId }) => documentId))
  const others = (await allDocuments(admin)).filter(({ documentId }) => !ownIds.has(documentId))
  const rows = [...own, ...others]
    .slice(0, PEER_ROWS)
    .map((row, index) => ({ id: index + 1, accountId: ownIds.has(row.documentId) ? ACCOUNT : 'another', ...row }))
  const rate = (url: (page: number) => string): Promise<number> =>
    repliesPerSecond({ urls: times(pages.urls.length, (index) => url(index + 1)) })
  return [
    await using(startJsonServer(rows), ({ url }) =>
      rate((page) => `${url}/documents?accountId=${ACCOUNT}&_page=${page}&_limit=${PAGE_SIZE}`),
    ),
    await using(startMockoon(rows), ({ url }) =>
      rate((page) => `${url}/documents?accountId_eq=${ACCOUNT}&page=${page}&limit=${PAGE_SIZE}`),
    ),
  ]
}

export function benchDocuments(): Promise<Result[]> {
  return using(startFake(), async (fake) => {
    const [large, demo] = [await openWorld(fake, 'large'), await openWorld(fake, 'demo')]
    // Each of these start dates lies before every document, so that no two calls are alike and each matches them all.
    const { urls: pages } = large.pages
    const urls = times(DISTINCT_CALLS, (day) => `${pages[day % pages.length]}&dateFrom=${addDays('1940-01-01', day)}`)
    const ours = await repliesPerSecond({ ...large.pages, urls })
    const [jsonServer, mockoon] = await peerRates(large)
    const [largeMs = NaN, demoMs = NaN] = await medianLatencies([large.pages, demo.pages])
    const fasterPeer = Math.max(jsonServer, mockoon)
    return [
      {
        work: `An authenticated 25-row page of one account's ${figure(large.own.length)} documents, \`large\`, no two calls alike`,
        target: 'at least 3x the faster peer',
        measured: `${figure(ours)} a second, ${figure(ours / fasterPeer, 1)}x (json-server ${figure(jsonServer)}, Mockoon ${figure(mockoon)})`,
        isMet: ours >= 3 * fasterPeer,
      },
      {
        work: 'The same page, `large` against `demo`',
        target: 'at most 2x the latency',
        measured: `${figure(largeMs, 2)} ms against ${figure(demoMs, 2)} ms, ${figure(largeMs / demoMs, 2)}x`,
        isMet: largeMs <= 2 * demoMs,
      },
    ]
  })
}
