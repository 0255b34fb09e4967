import { Worker as Thread } from 'node:worker_threads'
import { JOBS, type Order, type Outcome } from './jobs'

// The entry of a worker process. Its argument is the most memory that it may take, in megabytes.

// A limit on the heap would not count what SQLite takes, and a job that is inside SQLite cannot notice that its
// workbench was killed. Another thread sees both.
const WATCH = `setInterval(() => {
  if (process.memoryUsage.rss() > ${Number(process.argv[2]) * 1024 ** 2} || process.ppid !== ${process.ppid})
    process.kill(process.pid, 'SIGKILL')
}, 100)`
new Thread(WATCH, { eval: true, execArgv: [] }).unref()

async function perform({ job, input }: Order): Promise<Outcome> {
  try {
    return { result: await JOBS[job](input as never) }
  } catch (thrown) {
    const { message, stack, code } = thrown as NodeJS.ErrnoException
    return { error: { message, stack, code } }
  }
}

process.on('message', (order: Order) => {
  void perform(order).then((outcome) => process.connected && process.send?.(outcome))
})
