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

/** The form in which text is searched and sorted: lower case, without accents, single spaces. */
export function foldText(text: string): string {
  return text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/\p{Diacritic}(?<=\p{M})/gu, '')
    .replace(/[ßøłđæœı’]/g, (letter) => UNDECOMPOSED_LETTERS[letter] ?? letter)
    .replace(/\s+/g, ' ')
    .trim()
}

export function searchWords(search: string): string[] {
  return foldText(search).split(' ').filter(Boolean)
}

/** Codes and double names are written with and without these. */
function withoutSeparators(text: string): string {
  return text.replace(/(?<=\S)[\p{Pd}_](?=\S)/gu, '')
}

/** True when every word of the search occurs in one of the texts, with or without its hyphens and underscores. */
export function matchesSearch(search: string, ...texts: (string | null | undefined)[]): boolean {
  const haystack = foldText(texts.join(' '))
  return searchWords(search).every(
    (word) => haystack.includes(word) || withoutSeparators(haystack).includes(withoutSeparators(word)),
  )
}
