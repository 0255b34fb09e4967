import { documentsApi } from '~contract/documents'
import { portfolioApi } from '~contract/portfolio'
import type { ControlClient, SandboxClient } from '~workbench/protocol/client'
import { MOST_MADE } from '~seeds/builders/values'
import { ACCOUNT_IDS } from '~seeds/personas'
import { PROFILES } from '~seeds/profiles'
import { ADMIN, type Caller, CLIENT, signIn } from './caller'
import { figure, mediansInTurn, type Result } from './result'
import { startFake, using } from './servers'

const clientId = ACCOUNT_IDS.pension
const CALLS = 25
const MANY_DOCUMENTS = 100_000
export const MANY_TRANSACTIONS = 50_000

const STAFF_LISTS = {
  unfiltered: {},
  General: { type: 'DOCUMENT', recipientsType: 'GENERAL' },
  'Client-specific': { type: 'DOCUMENT', recipientsType: 'CLIENT_SPECIFIC' },
  Requests: { type: 'DOCUMENT_REQUEST' },
} as const

async function countTransactions({ call }: Caller): Promise<number> {
  return (await call(portfolioApi.listTransactions, { query: { clientId } })).report?.total ?? 0
}

/** A `demo` sandbox whose pension account has this many. */
export async function withTransactions(control: ControlClient, total: number): Promise<SandboxClient> {
  const sandbox = await control.createSandbox()
  for (
    let left = total - (await countTransactions(await signIn(sandbox, CLIENT)));
    left > 0;
    left -= MOST_MADE.transaction
  )
    await sandbox.changeData([{ create: 'transaction', count: Math.min(left, MOST_MADE.transaction) }])
  return sandbox
}

interface Growth {
  name: string
  small: number
  big: number
  ratio: number
}

async function growthOf(name: string, callers: Caller[], ask: (caller: Caller) => Promise<unknown>): Promise<Growth> {
  const [small = NaN, big = NaN] = await mediansInTurn(
    CALLS,
    callers.map((caller) => () => ask(caller)),
  )
  return { name, small, big, ratio: big / small }
}

/** The worst first. */
function describe(growths: Growth[]): string {
  return growths
    .toSorted((a, b) => b.ratio - a.ratio)
    .map(({ name, big, ratio }) => `${name} ${figure(ratio, 1)}x (${figure(big, 1)} ms)`)
    .join(', ')
}

function resultOf(work: string, growths: Growth[], dataRatio: number): Result {
  return {
    work,
    target: `grows no faster than the data: at most ${figure(dataRatio)}x the time`,
    measured: describe(growths),
    isMet: growths.every(({ ratio }) => ratio <= dataRatio),
  }
}

export function benchReports(): Promise<Result[]> {
  return using(startFake(), async ({ control }) => {
    const few = await signIn(await control.createSandbox(), CLIENT)
    const many = await signIn(await withTransactions(control, MANY_TRANSACTIONS), CLIENT)
    const growths = []
    for (const report of Object.values(portfolioApi))
      growths.push(
        await growthOf(`\`${report.name}\``, [few, many], ({ call }) => call(report, { query: { clientId } })),
      )
    const [small, big] = [await countTransactions(few), await countTransactions(many)]
    const work = `Each portfolio report and a transactions page, with ${figure(big)} transactions against ${figure(small)}`
    return [resultOf(work, growths, big / small)]
  })
}

export function benchStaffList(): Promise<Result[]> {
  return using(startFake(), async ({ control }) => {
    const sandboxes = [
      await control.createSandbox({ profile: 'large' }),
      await control.createSandbox({ profile: 'large' }),
    ]
    const owners = Object.values(ACCOUNT_IDS).slice(0, 5)
    const count = (MANY_DOCUMENTS - PROFILES.large.documents) / owners.length
    for (const accountId of owners)
      await sandboxes[1]?.changeData([{ create: 'document', count, values: { accountId } }])

    async function listsOf(whose: string, email: string): Promise<Result> {
      const callers = await Promise.all(sandboxes.map((sandbox) => signIn(sandbox, email)))
      const growths = []
      for (const [name, query] of Object.entries(STAFF_LISTS))
        growths.push(await growthOf(name, callers, ({ call }) => call(documentsApi.listDocuments, { query, body: {} })))
      const work = `Staff's document list over ${figure(MANY_DOCUMENTS)} documents against ${figure(PROFILES.large.documents)}, for an admin of ${whose}`
      return resultOf(work, growths, MANY_DOCUMENTS / PROFILES.large.documents)
    }
    return [await listsOf('all regions', ADMIN), await listsOf('one region', 'admin.nl@assetmanager.example')]
  })
}
