import { expect, test, vi } from 'vitest'
import { useFake } from '~fake/testing/harness'
import { localToday, serverDay } from './server-day'
import { connectPortal } from './testing/portal'

const fake = useFake()

test("days follow the servers' clock, and the reader's own day their time zone too", async () => {
  const sandbox = await fake.sandbox()
  const signIn = await connectPortal(sandbox)
  const year = new Date().getUTCFullYear() + 2
  await sandbox.advanceClock(Math.round((Date.parse(`${year}-06-15T01:00:00Z`) - Date.now()) / 1000))
  await signIn()
  const threeHoursWest = 180
  vi.spyOn(Date.prototype, 'getTimezoneOffset').mockReturnValue(threeHoursWest)
  expect([serverDay(), serverDay(20), localToday()]).toEqual([`${year}-06-15`, `${year}-07-05`, `${year}-06-14`])
})
