import { expect, test } from 'vitest'
import { readYaml } from './read-yaml'

test('a merge key and many uses of one anchor are read', () => {
  const { list } = readYaml(`base: &b { a: 1, b: 2 }\nlist:\n${'  - { <<: *b, b: 3 }\n  - *b\n'.repeat(200)}`)
  expect([list.length, list[0], list[1]]).toEqual([400, { a: 1, b: 3 }, { a: 1, b: 2 }])
})

test('aliases that multiply without bound are refused', () => {
  const levels = Array.from({ length: 12 }, (_, n) => `l${n + 1}: &l${n + 1} [${`*l${n}, `.repeat(9)}]`)
  for (const text of [`l0: &l0 x\n${levels.join('\n')}`, 'a: &a [*a]'])
    expect(() => readYaml(text)).toThrow('longer than 4 MB')
})

test('a no-break space counts as a space in the structure, and stays in a text', () => {
  const text = 'title:~Ten~kilos\nsteps:~\n~~-~click:~Save\n~~-~{ fill:~Name,~with:~A }'.replaceAll('~', '\u00a0')
  expect(readYaml(text)).toEqual({ title: 'Ten\u00a0kilos', steps: [{ click: 'Save' }, { fill: 'Name', with: 'A' }] })
})
