import type { Region } from '~contract/common'
import { DEFAULT_LOCALE } from '~contract/content'

export interface CountryInfo {
  name: string | null
  /** The locale of content entries. The interface itself is always en-GB. */
  locale: string
  region: Region
  audience: 'professional' | 'institutional'
}

const LOCALES: Record<string, string> = { GB: 'en-GB', NL: 'en-NL', DE: 'en-DE', IT: 'en-IT' }

const REGION_COUNTRIES: [Region, string[]][] = [
  ['ES', ['ES']],
  ['FR', ['FR']],
  ['DE', ['DE']],
  ['IT', ['IT']],
  ['LU', ['LU']],
  ['BE', ['BE']],
  ['NL', ['NL']],
  ['ASIA', ['CN', 'HK', 'ID', 'IN', 'JP', 'KR', 'MY', 'PH', 'SG', 'TH', 'TW', 'VN']],
  ['LATAM', ['AR', 'BR', 'CL', 'CO', 'CR', 'MX', 'PA', 'PE', 'UY']],
  ['NORDICS', ['DK', 'FI', 'IS', 'NO', 'SE']],
]

const names = new Intl.DisplayNames('en-GB', { type: 'region' })

/** By ISO 3166-1 alpha-2 code. Any other country gets international English and the region OTHER. */
export function countryInfo(country: string | null): CountryInfo {
  const code = country?.trim().toUpperCase() ?? ''
  return {
    name: (/^[A-Z]{2}$/.test(code) && names.of(code)) || country?.trim() || null,
    locale: LOCALES[code] ?? DEFAULT_LOCALE,
    region: REGION_COUNTRIES.find(([, codes]) => codes.includes(code))?.[0] ?? 'OTHER',
    audience: code === 'IT' ? 'institutional' : 'professional',
  }
}
