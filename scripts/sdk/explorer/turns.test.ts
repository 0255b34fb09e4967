import { expect, test } from 'vitest'
import { Turns } from './turns'

const ticks = async (count) => {
  for (let tick = 0; tick < count; tick++) await Promise.resolve()
}

test('tasks think in a fixed order, however long their work takes and whether it fails', async () => {
  async function orderWith(lengths) {
    const [turns, order] = [new Turns(), []]
    let started = 0
    await turns.sideBySide(3, async () => {
      const task = started++
      for (let round = 0; round <= task; round++) {
        const work = ticks(lengths[task]).then(() => (task === 1 ? Promise.reject(new Error('lost')) : 'done'))
        const outcome = await turns.during(work).catch(({ message }) => message)
        order.push(`${task} ${outcome}`)
      }
    })
    return order
  }
  const expected = ['0 done', '1 lost', '2 done', '1 lost', '2 done', '2 done']
  expect(await orderWith([0, 20, 40])).toEqual(expected)
  expect(await orderWith([40, 20, 0])).toEqual(expected)
})

test("one task's work may wait for another's", async () => {
  const [turns, ended] = [new Turns(), []]
  let open
  const gate = new Promise((resolve) => (open = resolve))
  const works = [() => gate, async () => open('second')]
  await turns.sideBySide(2, async () => void ended.push(await turns.during(works.shift()())))
  expect(ended).toEqual(['second', undefined])
})
