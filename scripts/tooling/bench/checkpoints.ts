import { figure, median, millisecondsOf, type Result } from './result'
import { scratchFolder, startFake, using } from './servers'

const ROUNDS = 50
const MOST_TIMES = 3

export function benchCheckpoints(): Promise<Result[]> {
  return using(startFake(scratchFolder()), async ({ control }) => {
    const samples: Record<'create' | 'make' | 'restore', number[]> = { create: [], make: [], restore: [] }
    for (let round = 0; round < ROUNDS; round++) {
      const creating = control.createSandbox()
      samples.create.push(await millisecondsOf(() => creating))
      const sandbox = await creating
      await sandbox.create.documents(10)
      samples.make.push(await millisecondsOf(() => sandbox.checkpoint('before')))
      await sandbox.create.documents(10)
      samples.restore.push(await millisecondsOf(() => sandbox.restore('before')))
      await sandbox.delete()
    }
    const [create, make, restore] = [median(samples.create), median(samples.make), median(samples.restore)]
    return [
      {
        work: 'A checkpoint of a `demo` sandbox',
        target: `making and restoring each at most ${MOST_TIMES} times a new sandbox`,
        measured: `${figure(make, 1)} ms and ${figure(restore, 1)} ms, against ${figure(create, 1)} ms`,
        isMet: Math.max(make, restore) <= MOST_TIMES * create,
      },
    ]
  })
}
