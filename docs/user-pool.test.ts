import { readFileSync } from 'node:fs'
import { expect, it } from 'vitest'
import { poolOptions } from '~fake/identity/pool-options'
import { packagePath } from '~fake/package-path'

it("the pool's set-up names each custom attribute and verification flag that the app client must read", () => {
  const line = /^- Let the app client read .*/m.exec(
    readFileSync(packagePath('docs/operators/user-pool.md'), 'utf8'),
  )[0]
  const names = poolOptions.shape.unreadableAttributes
    .unwrap()
    .element.options.filter((name) => /^custom:|_verified$/.test(name))
  expect(names.length).toBeGreaterThan(0)
  for (const name of names) expect(line).toContain(`\`${name}\``)
})
