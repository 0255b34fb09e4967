const UNDECOMPOSED_LETTERS: Record<string, string> = {
  ß: 'ss',
  ø: 'o',
  ł: 'l',
  đ: 'd',
  æ: 'ae',
  œ: 'oe',
  ı: 'i',
  '’': "'",
}

/** The form in which text is searched and sorted: lower case, without accents, plain hyphens, single spaces. */
export function foldText(text: string): string {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/\p{Diacritic}(?<=\p{M})/gu, '')
    .replace(/[ßøłđæœı’]/g, (letter) => UNDECOMPOSED_LETTERS[letter] ?? letter)
    .replace(/\p{Pd}/gu, '-')
    .replace(/\s+/g, ' ')
    .trim()
}

/** People quote a phrase and separate terms, which is no part of what they look for. */
const PUNCTUATION_AROUND = /^["'‘“”„«»,;]+|["'“”«»,;]+$/g

function searchWords(search: string): string[] {
  return foldText(search)
    .split(' ')
    .map((word) => word.replace(PUNCTUATION_AROUND, '') || word)
    .filter(Boolean)
}

/** Codes and double names are written with these, without them, or with a space instead. */
export const WORD_JOINERS = ['-', '_'] as const

const withoutJoiners = (text: string): string =>
  WORD_JOINERS.reduce((rest, joiner) => rest.replaceAll(joiner, ''), text)

/** A word of a search. Folded text has the word if it holds `spaced`, or holds `joined` once its joiners are gone. */
export interface SearchTerm {
  spaced: string
  /** Empty for a word of joiners alone. */
  joined: string
}

/** The one search rule: `matchesSearch` applies it to texts, and `containsWords` in SQL. */
export function searchTerms(search: string): SearchTerm[] {
  return searchWords(search).map((word) => ({
    spaced: word.replace(/(?<=[^-_])[-_](?=[^-_])/g, ' '),
    joined: withoutJoiners(word),
  }))
}

type Texts = (string | null | undefined)[]

/** `matchesSearch` for many rows, which reads the search once. */
export function searchMatcher(search: string): (...texts: Texts) => boolean {
  const terms = searchTerms(search)
  return (...texts) => {
    const text = terms.length > 0 ? foldText(texts.join(' ')) : ''
    return terms.every(
      ({ spaced, joined }) => text.includes(spaced) || (joined !== '' && withoutJoiners(text).includes(joined)),
    )
  }
}

/** True when every word of the search occurs in one of the texts. */
export const matchesSearch = (search: string, ...texts: Texts): boolean => searchMatcher(search)(...texts)
