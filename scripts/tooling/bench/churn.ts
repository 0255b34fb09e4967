import { readdirSync, statSync } from 'node:fs'
import { join } from 'node:path'
import { documentsApi } from '~contract/documents'
import { ENCRYPTION_HEADER, uploadsApi } from '~contract/uploads'
import { ACCOUNT_IDS } from '~seeds/personas'
import { CLIENT, signIn } from './caller'
import { figure, median, type Result } from './result'
import { type Fake, scratchFolder, startFake, using } from './servers'

const WARM_UP = 200
const SANDBOXES = 1000
const SAMPLE_EVERY = 20
/** A leak of 15 kB a sandbox would exceed this. */
const LEVEL_WITHIN_MEGABYTES = 15
/** Garbage that waits for a full collection moves resident memory by 30 MB, which would hide a leak or feign one. */
const COLLECT_OFTEN = ['--expose-gc', '--import', 'data:text/javascript,setInterval(gc, 1000).unref()']

function bytesIn(folder: string): number {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .map((name) => statSync(join(folder, name)))
    .reduce((total, entry) => total + (entry.isFile() ? entry.size : 0), 0)
}

/** Each sandbox is used, so that it has statements, a journal and a file to leave behind. */
async function churn({ control, residentMegabytes }: Fake, count: number): Promise<number[]> {
  const memory = []
  for (let round = 1; round <= count; round++) {
    const sandbox = await control.createSandbox()
    const { call } = await signIn(sandbox, CLIENT)
    await call(documentsApi.listDocuments, { query: {}, body: { clientAccountId: ACCOUNT_IDS.pension } })
    const [link] = await call(uploadsApi.generateLinks, { body: { numberOfUploads: 1 } })
    const headers = { [ENCRYPTION_HEADER.name]: ENCRYPTION_HEADER.value }
    const { ok } = await fetch(link?.url ?? '', { method: 'PUT', headers, body: Buffer.alloc(10_000) })
    if (!ok) throw new Error('An upload was refused')
    await sandbox.delete()
    if (round % SAMPLE_EVERY === 0) memory.push(await residentMegabytes())
  }
  return memory
}

export function benchChurn(): Promise<Result[]> {
  return using(startFake(scratchFolder(), COLLECT_OFTEN), async (fake) => {
    const level = (samples: number[]): number => median(samples.slice(-5))
    const before = level(await churn(fake, WARM_UP))
    const diskBefore = bytesIn(fake.dataDir)
    const after = level(await churn(fake, SANDBOXES))
    const diskGrowth = bytesIn(fake.dataDir) - diskBefore
    return [
      {
        work: '1,000 sandboxes created, used and deleted',
        target: 'memory and disk return to level',
        measured: `memory ${figure(before)} MB, then ${figure(after)} MB; disk grew by ${figure(diskGrowth)} bytes`,
        isMet: after - before < LEVEL_WITHIN_MEGABYTES && diskGrowth === 0,
      },
    ]
  })
}
