import { DEFAULT_UPLOAD_EXTENSIONS } from '~contract/config'
import { foldText } from '~shared/text'

const EXTENSIONS = [
  ...DEFAULT_UPLOAD_EXTENSIONS,
  ...'txt rtf xlsm xml json html msg eml png jpg jpeg gif svg webp mp4'.split(' '),
]
const LETTER = '\\p{Alphabetic}\\p{N}\\p{M}'
/** What only gives a text its form, or percent-encoded bytes, or a run of letters and digits. */
const PIECE = new RegExp(
  `(https?://|\\.(?:${EXTENSIONS.join('|')})(?![${LETTER}@]))|((?:%[\\da-f]{2})+)|[\\p{Alphabetic}\\p{N}][${LETTER}]*`,
  'giu',
)
/** As in a file's name. An id or a token falls into no such words. */
const JOINED_WORDS = /^\p{Lu}?\p{Ll}{2,}(\p{Lu}\p{Ll}{2,})+$/u
/** A word is known by its start, so that half of it, or it with another ending, is known too. */
const STEM_LENGTH = 5
const MAX_PHRASE_WORDS = 12

function decoded(bytes: string): string | undefined {
  try {
    return decodeURIComponent(bytes)
  } catch {
    return undefined
  }
}

/** Leaves punctuation, file extensions and an address's scheme. */
export function mapWords(text: string, map: (word: string) => string): string {
  return text.replace(PIECE, (piece, form?: string, bytes?: string) => {
    if (form) return form
    if (!bytes) return JOINED_WORDS.test(piece) ? piece.replace(/.\p{Ll}+/gu, map) : map(piece)
    const plain = decoded(bytes)
    if (plain === undefined) return bytes.replace(/\w+/g, map)
    const mapped = mapWords(plain, map)
    return mapped === plain ? bytes : encodeURIComponent(mapped)
  })
}

export function wordsOf(text: string): string[] {
  const words: string[] = []
  mapWords(text, (word) => (words.push(word), word))
  return words
}

const fold = (word: string): string => (/^\w*$/.test(word) ? word.toLowerCase() : foldText(word))

/** Remembers texts well enough to tell when another one repeats them, in any letter case and with any accents. */
export class Words {
  private readonly stems = new Set<string>()
  private readonly phrases = new Set<string>()

  get isEmpty(): boolean {
    return this.stems.size === 0
  }

  add(words: string[]): void {
    const folded = words.map(fold)
    for (const word of folded) this.stems.add(word.slice(0, STEM_LENGTH))
    if (folded.length > 0 && folded.length <= MAX_PHRASE_WORDS) this.phrases.add(folded.join(' '))
  }

  has(word: string): boolean {
    return this.stems.has(fold(word).slice(0, STEM_LENGTH))
  }

  hasWordOf(text: string): boolean {
    return wordsOf(text).some((word) => this.has(word))
  }

  hasWhole(text: string): boolean {
    return this.phrases.has(wordsOf(text).map(fold).join(' '))
  }

  /** Whether a text that was added stands whole in this one. */
  hasPhraseIn(text: string): boolean {
    const words = wordsOf(text).map(fold)
    if (words.length > MAX_PHRASE_WORDS) return this.hasWordOf(text)
    return words.some((_word, end) =>
      words.slice(0, end + 1).some((_first, start) => this.phrases.has(words.slice(start, end + 1).join(' '))),
    )
  }
}
