import { randomInt } from 'node:crypto'
import { mapWords } from '~workbench/traffic/real-data/words'

const ACCENTS = /[\u0300-\u036f]/g
const BLOCK = 128
/** Enough to find the last word that is free among those of four digits. */
const MAX_TRIES = 100_000
/** The last free word of a shape may be the word itself. */
const TRIES_FOR_ANOTHER = 100

const HOST = /(?<=^(?:https?:)?\/\/)[^/?#\s]+/i

const range = (first: number, last: number): string[] =>
  Array.from({ length: last - first + 1 }, (_item, index) => String.fromCodePoint(first + index))

/** Any other character is replaced by one of its kind from its block of Unicode. */
const ALPHABETS: [RegExp, string[]][] = [
  [/\d/, range(0x30, 0x39)],
  [/\p{sc=Latin}/u, range(0x61, 0x7a)],
  [/\p{sc=Greek}/u, range(0x3b1, 0x3c9).filter((letter) => letter !== 'ς')],
  [/\p{sc=Cyrillic}/u, range(0x430, 0x44f)],
  [/\p{sc=Hiragana}/u, range(0x3041, 0x3093)],
  [/\p{sc=Katakana}/u, range(0x30a1, 0x30f3)],
  [/\p{sc=Han}/u, range(0x4e00, 0x9fa5)],
  [/\p{sc=Hangul}/u, range(0xac00, 0xd7a3)],
]
const KINDS = [/\p{Ll}/u, /\p{Lo}/u, /\p{Mn}/u, /\p{M}/u, /\p{Nd}/u, /[\p{Alphabetic}\p{N}]/u]
const alphabets = new Map<string, string[]>()

function neighboursOf(character: string): string[] {
  const start = Math.floor((character.codePointAt(0) ?? 0) / BLOCK) * BLOCK
  const kindOf = (other: string): number => KINDS.findIndex((kind) => kind.test(other))
  return range(start, start + BLOCK - 1).filter((other) => kindOf(other) === kindOf(character))
}

function alphabetOf(character: string): string[] {
  const alphabet =
    alphabets.get(character) ?? ALPHABETS.find(([script]) => script.test(character))?.[1] ?? neighboursOf(character)
  alphabets.set(character, alphabet)
  return alphabet
}

/** A number keeps its leading zero, and gets none. */
function randomLike(character: string, index: number): string {
  if (index === 0 && /\d/.test(character)) return character === '0' ? character : String(randomInt(1, 10))
  const alphabet = alphabetOf(character)
  return alphabet[randomInt(alphabet.length)] ?? 'x'
}

/** In lower case and without accents, as a search reads it. Empty for an accent that stands apart. */
function plain(character: string): string {
  if (character < '\x80') return character.toLowerCase()
  const [first = ''] = character.normalize('NFD').replace(ACCENTS, '').normalize().toLowerCase()
  return first === 'ς' ? 'σ' : first
}

/** With the case of the original, and its accent where the new letter can have it. */
function dressedAs(original: string, letter: string): string {
  const cased = original === original.toLowerCase() ? letter : letter.toUpperCase()
  if (original < '\x80') return cased
  const accented = (cased + (original.normalize('NFD').match(ACCENTS)?.join('') ?? '')).normalize()
  return accented.length === letter.length ? accented : cased
}

/**
 * Gives each word a random one of the same shape: always the same for the same word, and never for another. Nothing is
 * derived from the word, so there is no key to find and no guess to test. The table is only in memory, for one file.
 */
export class Mask {
  private readonly table = new Map<string, string>()
  private readonly taken = new Set<string>()

  text(text: string, isMasked: (word: string) => boolean = () => true): string {
    const masked = mapWords(text, (word) => (isMasked(word) ? this.word(word, (key) => this.fresh(key)) : word))
    // A browser loads pictures by their address, and a random host could be somebody's.
    return masked === text ? text : masked.replace(HOST, (host) => `${host.replace(/[:[\]]/g, '-')}.invalid`)
  }

  /** A part of a word becomes that part of its mask, so that it is still found. Mask what is searched first. */
  search(text: string): string {
    return mapWords(text, (word) => this.word(word, (key) => this.partOfAnother(key) ?? this.fresh(key)))
  }

  private word(word: string, make: (key: string) => string): string {
    const characters = [...word]
    const key = characters.map(plain).join('')
    const masked = this.table.get(key) ?? make(key)
    this.table.set(key, masked)
    this.taken.add(masked)
    const letters = [...masked].values()
    return characters.map((own) => (plain(own) ? dressedAs(own, letters.next().value ?? 'x') : own)).join('')
  }

  private fresh(key: string): string {
    const characters = [...key]
    for (let tries = 1; ; tries++) {
      const masked = characters.map(randomLike).join('')
      const isFree = !this.taken.has(masked) && (masked !== key || tries > TRIES_FOR_ANOTHER)
      if (isFree || tries === MAX_TRIES) return masked
    }
  }

  private partOfAnother(key: string): string | undefined {
    for (const [word, masked] of this.table) {
      if (!word.includes(key)) continue
      const start = [...word.slice(0, word.indexOf(key))].length
      const part = [...masked].slice(start, start + [...key].length).join('')
      if (!this.taken.has(part)) return part
    }
    return undefined
  }
}
