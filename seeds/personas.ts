import { type ExternalRole, type Region, REGIONS } from '~contract/common'

export const PERSONA_PASSWORD = 'Workbench-1!'
export const PASSWORD_AGE_DAYS = 10
export const COMPANY_DOMAIN = 'assetmanager.example'

/** The accounts that personas use. They have these ids in every profile and for every seed. */
export const ACCOUNT_IDS = {
  pension: 'acc-1001',
  insurer: 'acc-1002',
  fondo: 'acc-1003',
  wholesale: 'acc-1004',
  stiftung: 'acc-1005',
  caisse: 'acc-1006',
  nordic: 'acc-1007',
} as const

export interface Persona<Email extends string = string> {
  email: Email
  description: string
  givenName: string
  familyName: string
  jobTitle: string
  accounts?: string[]
  role?: ExternalRole
  regions?: readonly Region[]
  flags?: Partial<Record<'isInternal' | 'isAdmin' | 'isContributor' | 'isAltis' | 'enabled', boolean>>
  passwordAgeDays?: number
  mustChoosePassword?: boolean
}

const { pension, insurer, fondo, wholesale, stiftung, caisse, nordic } = ACCOUNT_IDS

const personas = <Email extends string>(list: Persona<Email>[]): Persona<Email>[] => list

// prettier-ignore
export const PERSONAS = personas([
  { email: 'client@pension.example', description: 'One Dutch pension account with every client widget, and a transition with open requests',
    givenName: 'Sanne', familyName: 'de Vries', jobTitle: 'Head of Investments', accounts: [pension] },
  { email: 'financial@pension.example', description: 'The pension account, in the financial role',
    givenName: 'Joost', familyName: 'Brouwer', jobTitle: 'Financial Controller', accounts: [pension], role: 'Financial' },
  { email: 'expired@pension.example', description: 'A password that is 91 days old',
    givenName: 'Renée', familyName: 'Kuipers', jobTitle: 'Trustee', accounts: [pension], passwordAgeDays: 91 },
  { email: 'new@pension.example', description: 'Must choose a password at the first sign-in',
    givenName: 'Daniël', familyName: 'Visser', jobTitle: 'Risk Manager', accounts: [pension], mustChoosePassword: true },
  { email: 'disabled@pension.example', description: 'A disabled user',
    givenName: 'Pieter', familyName: 'Mulder', jobTitle: 'Former Trustee', accounts: [pension], flags: { enabled: false } },
  { email: 'multi@consultant.example', description: 'Several accounts, in several regions',
    givenName: 'Élodie', familyName: 'Marchand', jobTitle: 'Investment Consultant', accounts: [pension, stiftung, caisse, nordic] },
  { email: 'onboarding@insurer.example', description: 'One account, being onboarded',
    givenName: 'Maarten', familyName: 'Claes', jobTitle: 'Chief Operating Officer', accounts: [insurer] },
  { email: 'outsider@fondo.example', description: 'One Italian account, with nothing in common with the pension account',
    givenName: 'Niccolò', familyName: 'Ferraro', jobTitle: 'Finance Director', accounts: [fondo] },
  { email: 'altis@wholesale.example', description: 'A user of the affiliated service',
    givenName: 'Zoë', familyName: 'Lambert', jobTitle: 'Fund Selector', accounts: [wholesale], flags: { isAltis: true } },
  { email: 'none@prospect.example', description: 'No accounts',
    givenName: 'Łukasz', familyName: 'Nowak', jobTitle: 'Treasurer' },
  { email: `admin@${COMPANY_DOMAIN}`, description: 'Admin of all regions',
    givenName: 'Amara', familyName: 'Okafor', jobTitle: 'Head of Client Services', regions: REGIONS, flags: { isAdmin: true } },
  { email: `admin.nl@${COMPANY_DOMAIN}`, description: 'Admin of NL only',
    givenName: 'Femke', familyName: 'Smit', jobTitle: 'Client Services Lead', regions: ['NL'], flags: { isAdmin: true } },
  { email: `contributor@${COMPANY_DOMAIN}`, description: 'A contributor, who manages documents and requests',
    givenName: 'Tomás', familyName: 'Ibáñez', jobTitle: 'Client Reporting Specialist', regions: REGIONS, flags: { isContributor: true } },
  { email: `manager@${COMPANY_DOMAIN}`, description: 'Relationship manager and deal captain of the pension account',
    givenName: 'Willem', familyName: 'van Dijk', jobTitle: 'Relationship Manager', regions: ['NL'], accounts: [pension] },
])
export type PersonaEmail = (typeof PERSONAS)[number]['email']

/** The same in every profile and for every seed. */
export function personaId(email: string): string {
  const index = PERSONAS.findIndex((persona) => persona.email === email)
  if (index < 0) throw new Error(`${email} is not a persona`)
  return `00000000-0000-4000-8000-${String(index + 1).padStart(12, '0')}`
}

export const MANAGER_ID = personaId(`manager@${COMPANY_DOMAIN}`)
