import { DOCUMENT_LIMITS, documentManagementApi } from '~contract/document-management'
import { documentsApi } from '~contract/documents'
import { MAX_ADVANCE_SECONDS } from '~fake/world/clock'
import { ACCOUNT_IDS } from '~seeds/personas'
import { PROFILES } from '~seeds/profiles'
import { ADMIN, type Caller, CLIENT, signIn } from './caller'
import { mockoonStartMs } from './peers'
import { figure, millisecondsOf, type Result, times } from './result'
import { startFake, using } from './servers'

const REQUESTS_EACH = 20
const WARM_UP_CALLS = 50

const listDocuments = ({ call }: Caller): Promise<unknown> =>
  call(documentsApi.listDocuments, { query: {}, body: { clientAccountId: ACCOUNT_IDS.pension } })

/** The bystander calls without a pause for as long as the work lasts. Returns its slowest call, and the work's result. */
async function longestWait<Value>(bystander: Caller, work: Promise<Value>): Promise<[number, Value]> {
  let isDone = false
  async function keepCalling(): Promise<number> {
    let longest = 0
    while (!isDone) longest = Math.max(longest, await millisecondsOf(() => listDocuments(bystander)))
    return longest
  }
  return Promise.all([keepCalling(), work.finally(() => (isDone = true))])
}

export async function benchStalls(): Promise<Result[]> {
  const mockoon = await mockoonStartMs()
  return using(startFake(), async ({ control }) => {
    const bystander = await signIn(await control.createSandbox(), CLIENT)
    for (let call = 0; call < WARM_UP_CALLS; call++) await listDocuments(bystander)
    const waits = new Map<string, number>()
    async function during<Value>(name: string, work: Promise<Value>): Promise<Value> {
      const [longest, value] = await longestWait(bystander, work)
      waits.set(name, longest)
      return value
    }

    const large = await during('a first `large`', control.createSandbox({ profile: 'large' }))
    const file = await during('an export', large.export())
    const copy = await during('an import', control.importSandbox(file))
    await during('a ten-year clock jump', copy.advanceClock(MAX_ADVANCE_SECONDS))

    const accounts = DOCUMENT_LIMITS.bulkRequests / REQUESTS_EACH
    const seeded = times(PROFILES.large.accounts, (index) => `acc-${1001 + index}`)
    const { ids } = await large.changeData([{ create: 'account', count: accounts - seeded.length }])
    const requests = times(REQUESTS_EACH, (index) => ({ title: `Form ${index}`, descriptionWhatAndHow: 'Sign it.' }))
    const body = { clientIds: [...seeded, ...ids], requests, sendNotifications: true }
    const { call } = await signIn(large, ADMIN)
    await during(
      `a bulk request of ${figure(DOCUMENT_LIMITS.bulkRequests)}`,
      call(documentManagementApi.createBulkRequest, { body }),
    )

    const longest = Math.max(...waits.values())
    const each = [...waits].map(([name, wait]) => `${name} ${figure(wait)} ms`).join(', ')
    return [
      {
        work: 'The longest stall of another sandbox',
        target: "at most 1/4 of Mockoon's start",
        measured: `1/${figure(mockoon / longest, 1)} of ${figure(mockoon)} ms: ${each}`,
        isMet: longest <= mockoon / 4,
      },
    ]
  })
}
