import { foldText } from '../client/shared/text'
import { WIDGET_CODES, type WidgetCode } from '../client/contract/widgets'
import { addDays, startOfDay } from '../db/domain/dates'
import { widgetRows } from '../db/domain/default-widgets'
import { insertAll } from '../db/queries'
import { accounts, accountWidgets } from '../db/schema/people'
import type { SeedContext } from './context'
import { type AccountType, type Institution, inventInstitutions } from './institutions'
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

type AccountSeed = Institution & { id: string; widgets?: readonly WidgetCode[] }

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
function mandateCode({ name, country }: Institution, index: number): string {
  const place = foldText(name.slice(name.lastIndexOf(' ') + 1)).slice(0, 3)
  return `${country}${place}${String(index + 1).padStart(3, '0')}`.toUpperCase()
}

export function seedAccounts({ db, faker, sizes, today }: SeedContext): void {
  const others = inventInstitutions(faker, sizes.accounts - PERSONA_ACCOUNTS.length).map(
    (institution, index): AccountSeed => ({ ...institution, id: `acc-${1001 + PERSONA_ACCOUNTS.length + index}` }),
  )
  const all = [...PERSONA_ACCOUNTS, ...others]
  insertAll(
    db,
    accounts,
    all.map(({ widgets, ...account }, index) => ({
      ...account,
      mandateCode: mandateCode(account, index),
      service: OFFERINGS[account.accountType].service,
      portfolioId: `PF-${faker.string.numeric(6)}`,
      salesforceId: `001${faker.string.alphanumeric(15)}`,
      createdAt: startOfDay(
        addDays(today, account.id === ACCOUNT_IDS.insurer ? -30 : -faker.number.int({ min: 1500, max: 3650 })),
      ),
    })),
  )
  insertAll(
    db,
    accountWidgets,
    all.flatMap(({ id, widgets, accountType }) => widgetRows(id, widgets ?? OFFERINGS[accountType].widgets)),
  )
}
