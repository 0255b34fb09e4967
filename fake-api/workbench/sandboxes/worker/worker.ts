import { type ChildProcess, fork } from 'node:child_process'
import pLimit from 'p-limit'
import { SECOND_MS } from '~db/domain/dates'
import { packagePath } from '~fake/package-path'
import type { Jobs, Order, Outcome } from './jobs'

interface Limits {
  /** Of one job. */
  limitMs: number
  limitMegabytes: number
  /** How long it waits for a next job before it ends. */
  idleMs: number
}

function start(limitMegabytes: number): ChildProcess {
  const isSource = import.meta.url.endsWith('.ts')
  return fork(
    packagePath(isSource ? 'fake-api/workbench/sandboxes/worker/main.ts' : 'dist/worker.js'),
    [String(limitMegabytes)],
    {
      cwd: packagePath(''),
      execArgv: isSource ? ['--import', 'tsx'] : [],
      serialization: 'advanced',
      stdio: ['ignore', 'inherit', 'inherit', 'ipc'],
    },
  )
}

/** Does one job at a time in another process. Unlike a thread, that can be stopped in the middle of an SQL statement. */
export class Worker {
  private child: ChildProcess | undefined
  private readonly inTurn = pLimit(1)
  private timer: NodeJS.Timeout | undefined

  constructor(private readonly limits: Limits) {}

  run<Job extends keyof Jobs>(job: Job, input: Parameters<Jobs[Job]>[0]): ReturnType<Jobs[Job]> {
    return this.inTurn(() => this.perform({ job, input })) as ReturnType<Jobs[Job]>
  }

  private async perform(order: Order): Promise<unknown> {
    const { limitMs, limitMegabytes, idleMs } = this.limits
    const child = (this.child = this.child?.connected ? this.child : start(limitMegabytes))
    const outcome = await new Promise<Outcome>((resolve) => {
      const fail = (message: string): void => {
        this.stop()
        resolve({ error: { message } })
      }
      clearTimeout(this.timer)
      // While there is a job, this timer keeps the workbench's process alive. An idle worker does not.
      this.timer = setTimeout(() => fail(`it takes more than ${limitMs / SECOND_MS} seconds to process`), limitMs)
      child.unref()
      child.channel?.unref()
      child
        .on('message', (answer: Outcome) => resolve(answer))
        .on('error', ({ message }) => fail(message))
        .on('exit', (code, signal) =>
          fail(`processing it ended with ${signal ?? code}, as it does past ${limitMegabytes} MB of memory`),
        )
        .send(order)
    })
    child.removeAllListeners('message').removeAllListeners('exit').removeAllListeners('error')
    clearTimeout(this.timer)
    this.timer = setTimeout(() => this.stop(), idleMs).unref()
    if ('error' in outcome) throw Object.assign(new Error(), outcome.error)
    return outcome.result
  }

  private stop(): void {
    this.child?.kill('SIGKILL')
    this.child = undefined
  }
}
