// What an admin types about an account. The forms and the fake share these rules and their messages.
import * as z from 'zod'
import { id, REGIONS } from './common'
import { textOfAtMost } from './text-length'

const MAX_NAME_LENGTH = 120
const MAX_LABEL_LENGTH = 60
const MAX_CODE_LENGTH = 30

const regionNames = new Intl.DisplayNames('en-GB', { type: 'region', fallback: 'none' })

/** `Intl` also names these groups, placeholders and islands, which ISO 3166-1 only reserves. */
const NOT_COUNTRIES = ['AC', 'CP', 'CQ', 'DG', 'EA', 'EU', 'EZ', 'IC', 'QO', 'TA', 'UN', 'XA', 'XB', 'ZZ']

/** A code that is in use today: not UK or YU, which `Intl` takes as aliases. */
export function isCountry(code: string): boolean {
  if (!/^[A-Z]{2}$/.test(code) || NOT_COUNTRIES.includes(code)) return false
  return regionNames.of(code) !== undefined && new Intl.Locale(`und-${code}`).region === code
}

function line(what: string, maxLength: number): z.ZodString {
  const oneLine = z.string().overwrite((text) => text.normalize().replace(/\s+/g, ' '))
  return textOfAtMost(maxLength, oneLine)
    .min(1, `Enter ${what}`)
    .regex(/^\P{Cc}*$/u, 'Leave out control characters')
}

/** A mandate code as it is stored: in capitals, without spaces, and with a word processor's dashes as hyphens. */
function tidyMandateCode(code: string): string {
  return code
    .normalize('NFKC')
    .replace(/[\s\p{Cf}]/gu, '')
    .replace(/\p{Pd}/gu, '-')
    .toUpperCase()
}

/** Two codes with the same key are the same code. */
export function mandateKey(code: string): string {
  return tidyMandateCode(code).replace(/[-_]/g, '')
}

export const mandateCodeInUse = (code: string): string => `Mandate code ${code} is already in use`

export const accountFields = z.object({
  name: line('a name', MAX_NAME_LENGTH),
  mandateCode: textOfAtMost(MAX_CODE_LENGTH, z.string().overwrite(tidyMandateCode))
    .min(1, { error: 'Enter a mandate code', abort: true })
    .regex(/^[A-Z0-9][\w-]*$/, 'Start with a letter or digit, and use only A to Z, digits, hyphens and underscores'),
  service: line('a service', MAX_LABEL_LENGTH),
  portfolioId: line('a portfolio ID', MAX_CODE_LENGTH),
  accountType: line('a client segment', MAX_LABEL_LENGTH),
  region: z.enum(REGIONS, 'Choose a region'),
  country: z
    .string()
    .trim()
    .toUpperCase()
    .max(2, { error: 'Give the country as a two-letter code', abort: true })
    .refine(isCountry, 'Choose a country'),
  relationshipManagerId: id.nullable().optional(),
})
export type AccountFields = z.output<typeof accountFields>
