import { expect, test } from 'vitest'
import { distinctNamer } from './file-names'

test('the entries of a ZIP have names that every system can unpack, side by side', () => {
  const names = ['<b>"Q3"|?*.pdf', 'Invoice\u202Efdp.exe', 'NUL.pdf', 'Notes.', '../up', 'Résumé.pdf']
  expect([...names, 'RÉSUMÉ.pdf'.normalize('NFD')].map(distinctNamer())).toEqual([
    '_b__Q3____.pdf',
    'Invoice_fdp.exe',
    '_NUL.pdf',
    'Notes_',
    '.._up',
    'Résumé.pdf',
    'RÉSUMÉ (2).pdf',
  ])
})
