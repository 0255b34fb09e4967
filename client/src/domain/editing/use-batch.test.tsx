import { flushSync } from 'react-dom'
import { createRoot } from 'react-dom/client'
import { expect, it, onTestFinished, vi } from 'vitest'
import { doubts } from '~portal/api/doubt'
import { session } from '~portal/api/session'
import { HttpError } from '~portal/lib/errors'
import { nothingPending } from '~portal/testing/saving'
import { useBatch } from './use-batch'

function openBatch() {
  const onRender = vi.fn(() => null)
  const Page = () => onRender(useBatch())
  const root = createRoot(document.createElement('div'))
  session.set({ claims: { sub: 'user' } })
  flushSync(() => root.render(<Page />))
  onTestFinished(() => {
    root.unmount()
    session.set(null)
  })
  return () => onRender.mock.lastCall[0]
}

const until = (check) => vi.waitFor(check, { timeout: 10_000 })

it('drops a repeat that waits for its turn when the first attempt arrives', async () => {
  const batch = openBatch()
  const becomes = (status) => until(() => expect(batch().rows.get('report')?.status).toBe(status))
  const stored = []
  const send = vi.fn().mockRejectedValue(new HttpError(504, undefined, ''))
  const write = { subject: 'report', content: '', send, evidence: { lookalikes: async () => [...stored] }, stales: [] }
  batch().send('report', () => write)
  await becomes('not known')

  let endOthers
  const others = new Promise((resolve) => (endOthers = resolve))
  for (const key of ['a', 'b', 'c', 'd']) batch().send(key, () => others)
  batch().retry('report')
  await becomes('waiting')
  stored.push({ reply: { documentId: 'doc-1' }, isAsSent: () => true })
  await doubts.get('report').later
  endOthers()
  await nothingPending()

  expect(send).toHaveBeenCalledTimes(1)
  await becomes('saved')
})
