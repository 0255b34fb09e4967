import { JOBS, type Order, type Outcome } from './jobs'

// The entry of a worker process. It ends with its channel, so it does not outlive a killed workbench.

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
