import { expect, test } from 'vitest'
import { namesMandateCode } from './mandate-code'

test.each([
  ['NLWAT001 report.pdf', true],
  ['report_nlwat001.PDF', true],
  ['ReportNLWAT001final.pdf', true],
  ['NL-WAT 001 2026.pdf', true],
  ['ＮＬＷＡＴ００１ 报告.pdf', true],
  ['NLWAT0012.pdf', false],
  ['NLWAT002.pdf', false],
  ['report.pdf', false],
])('%s holds NLWAT001: %s', (fileName, holds) => {
  expect(namesMandateCode(fileName, 'NLWAT001')).toBe(holds)
})

test("a code's punctuation is not read as a pattern", () => {
  expect(namesMandateCode('12 AB.pdf', '(12.AB')).toBe(true)
  expect(namesMandateCode('12xAB.pdf', '(12.AB')).toBe(false)
  expect(namesMandateCode('912.AB.pdf', '(12.AB')).toBe(false)
})
