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

export function searchWords(search: string): string[] {
  return foldText(search)
    .split(' ')
    .map((word) => word.replace(PUNCTUATION_AROUND, '') || word)
    .filter(Boolean)
}

/** Codes and double names are written with and without these. */
function withoutSeparators(text: string): string {
  return text.replace(/(?<=\S)[-_](?=\S)/g, '')
}

/** True when every word of the search occurs in one of the texts, with or without its hyphens and underscores. */
export function matchesSearch(search: string, ...texts: (string | null | undefined)[]): boolean {
  const haystack = foldText(texts.join(' '))
  return searchWords(search).every(
    (word) => haystack.includes(word) || withoutSeparators(haystack).includes(withoutSeparators(word)),
  )
}
