import fc from 'fast-check'
import { beforeEach, expect, test, vi } from 'vitest'
import { PASSWORD_RULES } from '~shared/password-policy'
import { PERSONA_PASSWORD } from '~seeds/personas'
import { recordablePassword } from './passwords'

beforeEach(() => void vi.stubGlobal('localStorage', { 'workbench-recorder-salt': 'fixed' }))

const rulesMet = (password) => PASSWORD_RULES.map(({ pattern }) => pattern.test(password))

test("only the personas' password is recorded as it is", () => {
  expect([PERSONA_PASSWORD, '', 'Tmp-0123456789-7'].map(recordablePassword)).toEqual([
    PERSONA_PASSWORD,
    '',
    '{mailPassword}',
  ])
  expect(recordablePassword(`${PERSONA_PASSWORD} `)).not.toContain('Workbench')
})

test('any other has a stand-in of its own, which the policy judges alike', () => {
  const password = fc.string({ minLength: 3, unit: fc.constantFrom(...'abcXYZ019!- é董') })
  fc.assert(
    fc.property(password, (typed) => {
      const standIn = recordablePassword(typed)
      expect(standIn).not.toContain(typed)
      expect(rulesMet(standIn)).toEqual(rulesMet(typed))
      expect(recordablePassword(typed)).toBe(standIn)
      expect(recordablePassword(`${typed}a`)).not.toBe(standIn)
    }),
    { seed: 1 },
  )
})
