import { Aliases, type NamePart } from './aliases'
import { type HarCall, jsonOf } from './entry'
import { mapInTurns } from './in-turns'

// By field names, in any spelling, since a real reply may have more fields than the contract.
const GIVEN = /(given|first|middle|nick|preferred)name$/
const FAMILY = /(family|last|sur)name$/
const WHOLE =
  /(full|contact|user|display|author|owner|sender|manager|salesforce)names?$|^(author|.*manager|(creat|updat|modifi|upload|submitt|request)edby)$/
const PHONE = /phone|mobile|^(tel|fax)/
/** The portal goes by these, so they must stay what they are. */
const TECHNICAL =
  /(^id|Ids?|_ids?|[cC]ode|[tT]ype|[sS]tatus|[sS]tate|^kind|[rR]ole|[cC]urrency|^isin|^endpoint|^base64\w+)$/
/** No person, though 'Morgan Stanley 2031' may share a word with one. */
const INVESTMENT = /^(fund|shareclass|security|instrument|issuer|benchmark|counterparty)(name)?$/

type Kind = NamePart | 'whole' | 'phone' | 'picture' | 'initials' | 'technical' | 'text'
type Fields = Record<string, unknown>

const plain = (field: string): string => field.replace(/[^a-z]/gi, '').toLowerCase()

const isInvestment = (fields: Fields): boolean =>
  typeof fields.isin === 'string' || 'weight' in fields || 'call' in fields

function kindOf(field: string, siblings: Fields): Kind {
  const name = plain(field)
  const isPerson = (): boolean =>
    Object.keys(siblings).some((other) => /^(email|userid|givenname|jobtitle)/.test(plain(other)))
  if (GIVEN.test(name)) return 'given'
  if (FAMILY.test(name)) return 'family'
  if (WHOLE.test(name) || (name === 'name' && isPerson())) return 'whole'
  if (INVESTMENT.test(name) || (name === 'name' && isInvestment(siblings))) return 'technical'
  if (PHONE.test(name)) return 'phone'
  if (/avatar|photo/.test(name)) return 'picture'
  if (/^(abbreviation|initials)$/.test(name) && isPerson()) return 'initials'
  return TECHNICAL.test(field) ? 'technical' : 'text'
}

type Visitor = (text: string, kind: Kind, siblings: Fields) => unknown

function mapTexts(value: unknown, visit: Visitor, field = '', siblings: Fields = {}): unknown {
  if (Array.isArray(value)) return value.map((item) => mapTexts(item, visit, field, siblings))
  if (typeof value === 'object' && value !== null)
    return Object.fromEntries(
      Object.entries(value).map(([name, item]) => [name, mapTexts(item, visit, name, value as Fields)]),
    )
  const isText = typeof value === 'string' || (typeof value === 'number' && PHONE.test(plain(field)))
  return isText ? visit(String(value), kindOf(field, siblings), siblings) : value
}

/** The calls and the page's address, with seeded people in place of real ones. */
export async function anonymise(calls: HarCall[], page: string): Promise<{ calls: HarCall[]; page: string }> {
  const aliases = new Aliases()
  const learn: Visitor = (text, kind) => {
    if (kind === 'given' || kind === 'family') aliases.learnName(text, kind)
    if (kind === 'whole' && !/\d/.test(text)) aliases.learnName(text)
    if (kind === 'phone') aliases.phone(text)
  }
  await mapInTurns(calls, (call) => void mapTexts([jsonOf(call), call.match], learn))

  const replace: Visitor = (text, kind, siblings) => {
    switch (kind) {
      case 'given':
      case 'family':
        return aliases.name(text)
      case 'whole':
        return /\d/.test(text) ? aliases.text(text) : aliases.name(text)
      case 'phone':
        return aliases.phone(text)
      case 'picture':
        return null
      case 'initials':
        return Object.entries(siblings)
          .filter(([field]) => GIVEN.test(plain(field)) || FAMILY.test(plain(field)))
          .map(([, name]) => (typeof name === 'string' ? aliases.name(name).charAt(0) : ''))
          .join('')
      case 'technical':
        return text.includes('@') ? aliases.text(text) : text
      case 'text':
        return aliases.text(text)
    }
  }

  function bodyOf(call: HarCall): string {
    const reply = jsonOf(call)
    if (reply === undefined) return aliases.text(call.body ?? '')
    const isPicture = /avatar/i.test(call.endpoint.name) && typeof reply === 'string'
    return JSON.stringify(mapTexts(reply, replace, isPicture ? 'avatar' : ''))
  }

  const url = new URL(page, 'http://portal')
  const query = mapTexts(Object.fromEntries(url.searchParams), replace) as Record<string, string>
  url.search = new URLSearchParams(query).toString()
  return {
    page: url.pathname + url.search,
    calls: await mapInTurns(calls, (call) => ({
      ...call,
      match: mapTexts(call.match, replace) as HarCall['match'],
      body: bodyOf(call),
    })),
  }
}
