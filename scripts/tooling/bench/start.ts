import { mockoonStartMs } from './peers'
import { figure, median, millisecondsOf, type Result } from './result'
import { scratchFolder, type Server, startFake, using } from './servers'

const STARTS = 5
const SANDBOXES = 100

const startMsOf = (starting: Promise<Server>): Promise<number> =>
  using(starting, ({ startMs }) => Promise.resolve(startMs))

export async function benchStart(): Promise<Result[]> {
  const dataDir = scratchFolder()
  const firstStart = await startMsOf(startFake(dataDir))
  const samples = { ours: [], create: [], reset: [] } as Record<'ours' | 'create' | 'reset', number[]>
  const mockoon = await mockoonStartMs(STARTS, async () => samples.ours.push(await startMsOf(startFake(dataDir))))
  const firstSandbox = await using(startFake(dataDir), async ({ control }) => {
    const first = await millisecondsOf(() => control.createSandbox())
    for (let round = 0; round < SANDBOXES; round++) {
      const start = performance.now()
      const sandbox = await control.createSandbox()
      samples.create.push(performance.now() - start)
      samples.reset.push(await millisecondsOf(() => sandbox.reset()))
      await sandbox.delete()
    }
    return first
  })
  const ours = median(samples.ours)
  const [create, reset] = [median(samples.create), median(samples.reset)]
  const slower = Math.max(create, reset)
  return [
    {
      work: 'Warm start of the package, to healthy',
      target: 'no slower than Mockoon',
      measured: `${figure(ours)} ms (Mockoon ${figure(mockoon)} ms); the first start, which seeds, ${figure(firstStart)} ms`,
      isMet: ours <= mockoon,
    },
    {
      work: 'Creating or resetting a `demo` sandbox',
      target: "at most 1/100 of Mockoon's start",
      measured: `${figure(create, 1)} ms and ${figure(reset, 1)} ms, 1/${figure(mockoon / slower)}; the first, which seeds the template, ${figure(firstSandbox)} ms`,
      isMet: slower <= mockoon / 100,
    },
  ]
}
