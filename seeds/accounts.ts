import { WIDGET_CODES, type WidgetCode } from '~contract/widgets'
import { addDays } from '~db/domain/dates'
import { widgetRows } from '~db/domain/default-widgets'
import { insertAll } from '~db/queries'
import { type Account, accounts, accountWidgets } from '~db/schema/people'
import type { SeedContext } from './context'
import { type AccountType, type Institution, inventInstitutions } from './institutions'
import { lastWord } from './people-names'
import { ACCOUNT_IDS } from './personas'

const BASICS: WidgetCode[] = ['DOCUMENT_STORE', 'FUNDS_FAVORITES', 'INSIGHTS', 'VIDEO_CARD', 'EVENTS']
const REPORTING: WidgetCode[] = [...BASICS, 'ASSET_MIX_IBOR', 'PERFORMANCE', 'TRANSACTIONS', 'SOC_IBOR']

const OFFERINGS: Record<AccountType, { service: string; widgets: WidgetCode[] }> = {
  'Pension fund': {
    service: 'Fiduciary management',
    widgets: [...REPORTING, 'COVERAGE_RATIO', 'COLLATERAL_DATA', 'LDI_TOOL'],
  },
  Insurer: { service: 'Segregated mandate', widgets: [...REPORTING, 'ASSET_MIX', 'COLLATERAL_DATA', 'ALT_CREDIT'] },
  Foundation: { service: 'Fund investment', widgets: [...REPORTING, 'IMPACT_BONDS'] },
  Wholesale: { service: 'Fund selection', widgets: [...BASICS, 'WHOLESALE_MASTERLIST'] },
}

export const widgetsOf = (accountType: AccountType): WidgetCode[] => OFFERINGS[accountType].widgets

export interface AccountSeed extends Institution {
  id: string
  widgets?: readonly WidgetCode[]
  mandateCode?: string
  relationshipManagerId?: string
}

// prettier-ignore
const PERSONA_ACCOUNTS: AccountSeed[] = [
  { id: ACCOUNT_IDS.pension, name: 'Pensioenfonds Waterlinie', accountType: 'Pension fund', region: 'NL', country: 'NL',
    widgets: WIDGET_CODES.filter((code) => code !== 'WHOLESALE_MASTERLIST') },
  { id: ACCOUNT_IDS.insurer, name: 'Verzekeringen Scheldemond', accountType: 'Insurer', region: 'BE', country: 'BE',
    widgets: ['PROCESS', ...BASICS] },
  { id: ACCOUNT_IDS.fondo, name: 'Fondo Pensione Valdorsa', accountType: 'Pension fund', region: 'IT', country: 'IT' },
  { id: ACCOUNT_IDS.wholesale, name: 'Banque Privée Mirabeaumont', accountType: 'Wholesale', region: 'LU', country: 'LU' },
  { id: ACCOUNT_IDS.stiftung, name: 'Stiftung Grünwaldtal', accountType: 'Foundation', region: 'DE', country: 'DE' },
  { id: ACCOUNT_IDS.caisse, name: 'Caisse de Prévoyance Aubépine', accountType: 'Pension fund', region: 'FR', country: 'FR' },
  { id: ACCOUNT_IDS.nordic, name: 'Försäkring Björkvinge', accountType: 'Insurer', region: 'NORDICS', country: 'SE' },
]

/** Such as NLWAT001: the country, the start of the name's last word, and a serial number. */
export function mandateCodeOf({ name, country }: Institution, serial: number): string {
  return `${country}${lastWord(name).slice(0, 3)}${String(serial).padStart(3, '0')}`.toUpperCase()
}

export function storeAccounts({ db, faker, today }: SeedContext, seeds: AccountSeed[]): Account[] {
  const daysOpen = (id: string): number =>
    id === ACCOUNT_IDS.insurer ? 30 : faker.number.int({ min: 1500, max: 3650 })
  const rows = seeds.map(({ widgets, ...account }, index) => ({
    ...account,
    mandateCode: account.mandateCode ?? mandateCodeOf(account, index + 1),
    relationshipManagerId: account.relationshipManagerId ?? null,
    service: OFFERINGS[account.accountType].service,
    portfolioId: `PF-${faker.string.numeric(6)}`,
    salesforceId: `001${faker.string.alphanumeric(15)}`,
    logo: null,
    createdAt: `${addDays(today, -daysOpen(account.id))}T09:00:00.000Z`,
  }))
  insertAll(db, accounts, rows)
  insertAll(
    db,
    accountWidgets,
    seeds.flatMap(({ id, widgets, accountType }) => widgetRows(id, widgets ?? widgetsOf(accountType))),
  )
  return rows
}

export function seedAccounts(context: SeedContext): void {
  const others = inventInstitutions(context.faker, context.sizes.accounts - PERSONA_ACCOUNTS.length).map(
    (institution, index): AccountSeed => ({ ...institution, id: `acc-${1001 + PERSONA_ACCOUNTS.length + index}` }),
  )
  storeAccounts(context, [...PERSONA_ACCOUNTS, ...others])
}
