import { expect, test } from 'vitest'
import { accountFinder } from './mandate-code'

function mention(fileName, mandateCode) {
  const [found] = accountFinder([{ mandateCode }])(fileName)
  return found ? (found.isWhole ? 'apart' : 'within a word') : 'not at all'
}

test.each([
  ['NLWAT001 report.pdf', 'apart'],
  ['report_nlwat001.PDF', 'apart'],
  ['NL-WAT 001 2026.pdf', 'apart'],
  ['ＮＬＷＡＴ００１ 报告.pdf', 'apart'],
  ['NLWAT0012 and NLWAT001.pdf', 'apart'],
  ['ReportNLWAT001final.pdf', 'within a word'],
  ['NLWAT001B.pdf', 'within a word'],
  ['NLWAT0012.pdf', 'not at all'],
  ['NLWAT002.pdf', 'not at all'],
  ['report.pdf', 'not at all'],
])('%s holds NLWAT001 %s', (fileName, how) => {
  expect(mention(fileName, 'NLWAT001')).toBe(how)
})

test("a code's punctuation is not read as a pattern", () => {
  expect(mention('12 AB.pdf', '(12.AB')).toBe('apart')
  expect(mention('12xAB.pdf', '(12.AB')).toBe('not at all')
  expect(mention('912.AB.pdf', '(12.AB')).toBe('not at all')
})

test.each([null, '', '--'])('no file belongs to an account whose code is %j', (code) => {
  expect(mention('-- report.pdf', code)).toBe('not at all')
})
