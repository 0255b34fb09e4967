import { test } from './support'
import { STAFF_JOBS } from './support/staff-jobs'

for (const [name, job] of Object.entries(STAFF_JOBS)) {
  test(name, ({ page, sandbox, openPortal }) => job({ page, sandbox, openPortal }))

  for (const dialect of ['sparse', 'loose'] as const) {
    test(`${name}, in the ${dialect} dialect @sweep`, async ({ page, sandbox, openPortal }) => {
      await sandbox.setDialect(dialect)
      await job({ page, sandbox, openPortal })
    })
  }
}
