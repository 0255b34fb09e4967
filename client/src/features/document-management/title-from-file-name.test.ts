import { expect, test } from 'vitest'
import { titleFromFileName } from './title-from-file-name'

test.each([
  ['UBO_declaration_EN_v2 (final).pdf', 'UBO declaration'],
  ['Überblick Q3 (final) v2.xlsx', 'Überblick Q3'],
  ['U\u0308berblick.PDF', 'Überblick'],
  ['Copy of Signatory list - Copy (2).docx', 'Signatory list'],
  ['source-of-funds-template-v1.3.pdf', 'source of funds'],
  ['Sanctions questionnaire [DRAFT] version 12.pdf', 'Sanctions questionnaire'],
  ['尽职调查_v3.pdf', '尽职调查'],
  ['board-report-2026-03-31.pdf', 'board report 2026-03-31'],
  ['Self-certification.pdf', 'Self-certification'],
  ['Final terms.pdf', 'Final terms'],
  ['Certified copy.pdf', 'Certified copy'],
  ['Annual report (2025).pdf', 'Annual report (2025)'],
  ['W-8BEN-E form.pdf', 'W-8BEN-E form'],
  ['Template.pdf', 'Template'],
  ['(final).pdf', '(final)'],
])('%s gives %s', (fileName, title) => {
  expect(titleFromFileName(fileName)).toBe(title)
})
