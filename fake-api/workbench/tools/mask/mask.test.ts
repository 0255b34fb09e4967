import { expect, test } from 'vitest'
import { Mask } from './mask'

test.each([
  ['KYC Oosterbaan, passport (2024).PDF', /^[A-Z]{3} [A-Z][a-z]{9}, [a-z]{8} \([1-9]\d{3}\)\.PDF$/],
  ['q.oosterbaan@real.nl', /^[a-z]\.[a-z]{10}@[a-z]{4}\.[a-z]{2}$/],
  ['https://real.nl/q%40real', /^https:\/\/[a-z]{4}\.[a-z]{2}\.invalid\/[a-z]%40[a-z]{4}$/],
  ['+31 06-1234', /^\+[1-9]\d 0\d-[1-9]\d{3}$/],
  ['X', /^[A-WYZ]$/],
  ['Zoë Łukasz', /^\p{Lu}\p{Ll}{2} \p{Lu}\p{Ll}{5}$/u],
  ['Иванов Σοφία', /^[А-Я][а-я]{5} \p{sc=Greek}{5}$/u],
  ['山田 さくら 김민수', /^\p{sc=Han}{2} \p{sc=Hiragana}{3} \p{sc=Hangul}{3}$/u],
  ['محمد', /^\p{scx=Arabic}{4}$/u],
])('%s keeps its shape', (text, shape) => {
  const masked = new Mask().text(text)
  expect(masked).toMatch(shape)
  expect(masked).not.toBe(text)
})

test('a word has one mask in any case, with any accents and within a file name, and a part of it is still found', () => {
  const mask = new Mask()
  const [given, family] = mask.text('Quirine Oosterbaan').split(' ')
  expect(mask.text('QuirineOosterbaan_QUIRINE.pdf')).toBe(`${given}${family}_${given.toUpperCase()}.pdf`)
  expect(mask.text('Qui\u0301rine').replace('\u0301', '')).toBe(given)
  expect(mask.search('oosterbaan uirin')).toBe(`${family.toLowerCase()} ${given.slice(1, 6)}`)
})

test.each(['http://192.168.100.200:50000/a.png', '//192.168.100.200/a.png'])(
  '%s is still an address, of no host',
  (address) => {
    expect(new URL(new Mask().text(address), 'https://portal.example').href).toMatch(/\.invalid\/[b-z]\.png$/)
  },
)

test('no two ids become one, also when all of their shape are in use', () => {
  const mask = new Mask()
  const ids = Array.from({ length: 1000 }, (_id, index) => String(index))
  expect(ids.map((id) => mask.text(id)).sort()).toEqual(ids.sort())
})

test('trying a likely name tells nothing about another file', () => {
  expect(new Mask().text('Oosterbaan')).not.toBe(new Mask().text('Oosterbaan'))
})
