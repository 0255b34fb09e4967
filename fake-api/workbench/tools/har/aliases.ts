import { foldText } from '~shared/text'
import { FAMILY_NAMES, GIVEN_NAMES } from '~seeds/people-names'

export type NamePart = 'given' | 'family'

const WORD = /\p{L}[\p{L}\p{M}]*/gu
const EMAIL = /[\p{L}\d.+_'-]{1,64}@[\p{L}\d-]{1,63}(\.[\p{L}\d-]{1,63})+/gu
const PHONE = /(?<![\w.,+-])\+?\(?\d[\d ()./-]{6,22}\d(?!\w)/g
/** In a name they identify nobody, and in other text they are ordinary words. */
const PARTICLE = /^(.|v[ao]n|de[lnrs]?|d[aiou]|l[ae]|te[nr]?|het|mrs?|ms|dr)$/i
/** As many as make a number the same with or without its country's code. */
const PHONE_DIGITS = 9

const phoneKey = (text: string): string => text.replace(/\D/g, '').slice(-PHONE_DIGITS)

function remembered(known: Map<string, string>, key: string, make: (index: number) => string): string {
  const alias = known.get(key) ?? make(known.size)
  known.set(key, alias)
  return alias
}

/** Seeded names, addresses and numbers for real ones: always the same for the same. Learn every name first. */
export class Aliases {
  private readonly parts = new Map<string, NamePart>()
  private readonly spellings = new Set<string>()
  private readonly names = { given: new Map<string, string>(), family: new Map<string, string>() }
  private readonly emails = new Map<string, string>()
  private readonly phones = new Map<string, string>()

  /** Without a part, the first word is the given name. */
  learnName(name: string, part?: NamePart): void {
    const words = name.replace(EMAIL, '').match(WORD) ?? []
    words
      .filter((word) => !PARTICLE.test(word))
      .forEach((word, index) => {
        this.spellings.add(word)
        if (part || !this.parts.has(foldText(word)))
          this.parts.set(foldText(word), part ?? (index ? 'family' : 'given'))
      })
  }

  /** A field that holds a name. Its particles go, so that 'Jan van Dam' and 'Jan' with 'van Dam' agree. */
  name(text: string): string {
    if (text.includes('@')) return this.text(text)
    return (text.match(WORD) ?? []).flatMap((word) => this.word(word) ?? []).join(' ')
  }

  /** From the range that Ofcom keeps for fiction. */
  phone(text: string): string {
    if (!phoneKey(text)) return text
    return remembered(this.phones, phoneKey(text), (index) => `+44 20 7946 0${String(index % 1000).padStart(3, '0')}`)
  }

  /** Any other text. A name counts in its own spelling, or beside another, so that 'Bond' leaves 'BOND' alone. */
  text(text: string): string {
    const pieces = text.includes('@') ? text.split(new RegExp(`(${EMAIL.source.replace('(', '(?:')})`, 'u')) : [text]
    return pieces.map((piece, index) => (index % 2 ? this.email(piece) : this.prose(piece))).join('')
  }

  private prose(text: string): string {
    const isName = (text.match(WORD) ?? [])
      .filter((word) => !PARTICLE.test(word))
      .map((word) => this.parts.has(foldText(word)))
    let index = -1
    return text
      .replace(PHONE, (number) =>
        this.phones.has(phoneKey(number)) || /^\+(\D*\d){10}/.test(number) ? this.phone(number) : number,
      )
      .replace(WORD, (word) => {
        if (PARTICLE.test(word)) return word
        index++
        return ((this.spellings.has(word) || isName[index - 1] || isName[index + 1]) && this.word(word)) || word
      })
  }

  private email(address: string): string {
    return remembered(this.emails, address.toLowerCase(), (index) => {
      const names = (address.split('@')[0]?.match(WORD) ?? []).flatMap((word) => this.word(word) ?? [])
      const local = foldText(names.join('.')).replace(/[^a-z.]/g, '') || 'person'
      return `${local}${index + 1}@client.example`
    })
  }

  private word(word: string): string | undefined {
    const part = this.parts.get(foldText(word))
    if (!part) return undefined
    return remembered(this.names[part], foldText(word), (index) => {
      const seeded = part === 'given' ? GIVEN_NAMES : FAMILY_NAMES
      // A seeded name that a real person in the file has too would look as if it had been missed.
      const unused = seeded.filter((name) => !name.split(' ').some((piece) => this.parts.has(foldText(piece))))
      const pool = unused.length > 0 ? unused : seeded
      const round = Math.floor(index / pool.length)
      return [pool[index % pool.length], ...(round ? [pool[(round - 1) % pool.length]] : [])].join('-')
    })
  }
}
