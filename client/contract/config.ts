import * as z from 'zod'
import { type Service, SERVICES } from './endpoint'
import { FACTORS } from './second-factors'
import { WIDGET_CODES } from './widgets'

// A URL parser lets `;` and quotes through in a host name, where they would break out of the Content-Security-Policy.
const host = z
  .url({
    protocol: /^https?$/,
    hostname: /^[\w.:[\]-]+$/,
    error: 'Expected an address such as https://host.example',
  })
  .transform((url) => url.replace(/\/+$/, ''))
const logoAddress = z
  .string()
  .refine(
    (text) => /^(\/(?!\/)|data:image\/)/.test(text) || host.safeParse(text).success,
    'Expected an address, a path such as /logo.svg, or a data URL',
  )
const dsn = z
  .string()
  .trim()
  .regex(/^https?:\/\/\w+@[\w.:[\]-]+\/([\w.-]+\/)*\d+$/, 'Expected a DSN such as https://key@sentry.example/1')
const colour = z
  .string()
  .trim()
  .regex(/^#?([0-9a-f]{3}){1,2}$/i, 'Expected a colour such as #0b1f3a')
  .overwrite((text) => text.replace(/^#?(.)(.)(.)$/, '$1$1$2$2$3$3').replace(/^#?/, '#'))
const extension = z.string().transform((text) => text.trim().toLowerCase().replace(/^\./, ''))
const domain = z.string().transform((text) => text.trim().toLowerCase().replace(/^@/, ''))

const keyword = z.string().trim().toLowerCase()
const AMOUNTS = `"minor" if the hosts send 1.50 as 150, or "major" if as 1.5`
const RATIOS = `"fraction" if they send 4.2% as 0.042, or "percent" if as 4.2`
const unit = <const Word extends string>(words: Word[], choice: string): z.ZodType<Word, string> =>
  z
    .string(`Expected ${choice}`)
    .trim()
    .toLowerCase()
    .pipe(z.enum(words, `Expected ${choice}`))
const amounts = unit(['minor', 'major'], AMOUNTS)
const ratios = unit(['fraction', 'percent'], RATIOS)
const ownUnits = z.object({ amounts: amounts.optional(), ratios: ratios.optional() }).optional()
const hostName = z.string().trim().min(1)

const widgetCodes = z.partialRecord(z.enum(WIDGET_CODES), hostName.nullable()).refine((renamed) => {
  const codes = Object.values(renamed).filter(Boolean)
  return new Set(codes).size === codes.length
}, 'Two widgets cannot have the same code')

const DEFAULT_MAX_UPLOAD_BYTES = 1024 ** 3
export const DEFAULT_UPLOAD_EXTENSIONS = [
  'pdf',
  'doc',
  'docx',
  'xls',
  'xlsx',
  'ppt',
  'pptx',
  'pps',
  'ppsx',
  'zip',
  'csv',
]

/** The portal's `config.json`: all that differs between environments. */
export const portalConfig = z.object({
  productName: z.string().trim().min(1),
  apiHost: host,
  portfolioHost: host.optional(),
  /** For a service that is not at `apiHost`. */
  hosts: z.partialRecord(z.enum(SERVICES), host).default({}),
  /** How the hosts send figures; the two services that send any may each differ. A default would show wrong ones. */
  units: z.object(
    { amounts, ratios, funds: ownUnits, portfolio: ownUnits },
    `Set units.amounts to ${AMOUNTS}, and units.ratios to ${RATIOS}. The command 'client-portal check' helps to choose`,
  ),
  /** The portal's code for a widget to the hosts' code. Null says that they have none, and opens it to all. */
  widgetCodes: widgetCodes.default({}),
  /** The content service's id for each type. Null says that it has no such type. */
  contentTypes: z
    .object({
      insight: hostName.nullable().default('insight'),
      video: hostName.nullable().default('video'),
      event: hostName.nullable().default('event'),
    })
    .prefault({}),
  identity: z.object({
    userPoolId: z
      .string()
      .trim()
      .regex(/^[\w-]+_[0-9a-zA-Z]+$/, 'Expected a pool id such as eu-west-1_AbC123'),
    clientId: z.string().trim().min(1),
    endpoint: host.optional(),
    ssoHost: host,
    /** The pool's name for the company's identity provider. Without it, the pool shows its own form. */
    ssoProvider: hostName.optional(),
  }),
  /** What users may set up in their settings. A pool does not tell, and signing in needs no telling. */
  secondFactor: z
    .object({
      required: z.boolean().default(false),
      methods: z
        .array(keyword.pipe(z.enum(FACTORS)))
        .min(1)
        .default(['app']),
    })
    .optional(),
  /** Signs a user out after this long without activity. 0 sets no limit. */
  idleLimitMinutes: z.number().nonnegative().default(30),
  /** The extensions and harmful guesses of the contract that the hosts are known to have. */
  extensions: z.array(hostName).default([]),
  brand: z
    .object({ logoUrl: logoAddress.optional(), primary: colour.optional(), accent: colour.optional() })
    .prefault({}),
  uploads: z
    .object({
      maxBytes: z.int().positive().default(DEFAULT_MAX_UPLOAD_BYTES),
      extensions: z.array(extension).min(1).default(DEFAULT_UPLOAD_EXTENSIONS),
    })
    .prefault({}),
  companyDomains: z.array(domain).default([]),
  support: z.object({ email: z.string().trim().pipe(z.email()).optional(), phone: z.string().optional() }).prefault({}),
  /** Old host name to the origin that replaces it. */
  hostRedirects: z.record(z.string(), host).default({}),
  /** Endpoint name to the path that replaces the contract's. */
  pathOverrides: z.record(z.string(), z.string().trim().startsWith('/')).default({}),
  /** Where presigned links, content images and videos point, for the Content-Security-Policy. */
  storageOrigins: z.array(host).default([]),
  /** Third parties whose video players the portal may show in a frame. */
  embedOrigins: z.array(host).default([]),
  /** Where crashes, failed calls and unreadable replies are reported. */
  monitoring: z.object({ dsn, environment: z.string().trim().min(1).default('production') }).optional(),
  requestTimeoutMs: z.int().positive().default(30_000),
})

export type PortalConfig = z.output<typeof portalConfig>
export type PortalConfigFile = z.input<typeof portalConfig>

/** Undefined for a portfolio service that is not connected. */
export function serviceHost({ hosts, apiHost, portfolioHost }: PortalConfig, service: Service): string | undefined {
  return hosts[service] ?? (service === 'portfolio' ? portfolioHost : apiHost)
}

/** What must be known of a service to read its values. */
export type Conventions = Pick<PortalConfig['units'], 'amounts' | 'ratios'> & Pick<PortalConfig, 'widgetCodes'>

/** The units in which the portal holds figures, once it has read them. */
export const CONTRACT_UNITS = { amounts: 'minor', ratios: 'fraction' } as const

export const DEFAULT_CONVENTIONS: Conventions = { ...CONTRACT_UNITS, widgetCodes: {} }

export function conventionsOf(
  { units, widgetCodes }: Pick<PortalConfig, 'units' | 'widgetCodes'>,
  service: Service,
): Conventions {
  const own = service === 'funds' || service === 'portfolio' ? units[service] : undefined
  return { amounts: own?.amounts ?? units.amounts, ratios: own?.ratios ?? units.ratios, widgetCodes }
}

/** A pool id starts with its AWS region, which names the default endpoint. */
export function identityEndpoint({ identity }: PortalConfig): string {
  return identity.endpoint ?? `https://cognito-idp.${identity.userPoolId.split('_')[0]}.amazonaws.com`
}
