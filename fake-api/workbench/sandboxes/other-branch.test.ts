import { readdirSync } from 'node:fs'
import { expect, test } from 'vitest'
import { ownFake, temporaryFolder } from '~workbench/testing/own-fake'
import { openWorkbench } from './workbench'

test.for([
  ['created_at + 1', 'a newer version'],
  ['created_at - 1', 'a migration that has since been replaced'],
])('data from a migration made at %s is refused in words, and can be set aside', async ([madeAt, reason]) => {
  const dataDir = temporaryFolder()
  const settings = { dataDir, profile: 'demo', seed: 1 }
  const { sandboxes } = await openWorkbench(settings)
  const log = '__drizzle_migrations'
  sandboxes
    .get('default')
    .db.$client.exec(`update ${log} set created_at = ${madeAt} where created_at = (select max(created_at) from ${log})`)
  sandboxes.close()
  await expect(openWorkbench(settings)).rejects.toThrow(`it was written by ${reason}`)
  const { control } = await ownFake({ dataDir, fresh: true })
  expect((await (await control.sandbox('default')).rows('users')).total).toBeGreaterThan(0)
  expect(readdirSync(dataDir).filter((name) => name.startsWith('default-demo-1.kept-'))).toHaveLength(1)
})
