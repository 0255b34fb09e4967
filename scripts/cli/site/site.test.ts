import { readdirSync, readFileSync } from 'node:fs'
import { expect, onTestFinished, test } from 'vitest'
import { conventionsOf, portalConfig, serviceHost } from '~contract/config'
import { SERVICES } from '~contract/endpoint'
import { packagePath } from '~fake/package-path'
import { useFake } from '~fake/testing/harness'
import { PERSONA_PASSWORD, PERSONAS } from '~seeds/personas'
import { readConfigFile } from '../config-file'
import { writeConfig } from '~scripts/testing/command-line'
import { temporaryFolder } from '~scripts/testing/serve'
import { contentSecurityPolicy, REACT_ARIA_STYLES } from './content-security-policy'
import { siteConfig } from './write-site'

const fake = useFake()
const EXAMPLE = packagePath('deploy/config.example.json')
const example = JSON.parse(readFileSync(EXAMPLE, 'utf8'))

function read(contents) {
  const folder = temporaryFolder()
  onTestFinished(folder.remove)
  return readConfigFile(writeConfig(folder.path, contents), siteConfig)
}

function builtText() {
  const root = packagePath('dist/portal')
  const names = readdirSync(root, { recursive: true }).filter((name) => /\.(js|css|html|json|svg|map)$/.test(name))
  return names.map((name) => readFileSync(`${root}/${name}`, 'utf8')).join('\n')
}

test('the example explains every key, and serves as it is', async () => {
  const explained = Object.keys(example).map((key) => key.replace('// ', ''))
  expect(explained).toEqual(expect.arrayContaining(portalConfig.keyof().options))
  expect(await readConfigFile(EXAMPLE)).toEqual(portalConfig.parse(example))
})

test('a file of the first release means what it meant, once it has units', async () => {
  const { productName, apiHost, storageOrigins, uploads, units } = example
  const { userPoolId, clientId, ssoHost } = example.identity
  const [identity, portfolioHost] = [{ userPoolId, clientId, ssoHost }, 'https://portfolio.portal.example']
  const config = await read({ productName, apiHost, portfolioHost, identity, storageOrigins, uploads, units })
  for (const service of SERVICES) {
    expect(serviceHost(config, service)).toBe(service === 'portfolio' ? portfolioHost : apiHost)
    expect(conventionsOf(config, service)).toEqual({ amounts: 'minor', ratios: 'fraction', widgetCodes: {} })
  }
  expect(config.contentTypes).toEqual({ insight: 'insight', video: 'video', event: 'event' })
})

test('a copy of the example calls no portfolio service, since the hosts are not known to have one', async () => {
  expect(serviceHost(await readConfigFile(EXAMPLE), 'portfolio')).toBeUndefined()
})

test('a file saved with a byte order mark reads the same', async () => {
  expect(await read(`\ufeff${JSON.stringify(example)}`)).toEqual(await readConfigFile(EXAMPLE))
})

test('values are read without stray spaces, and a domain without its @', async () => {
  const config = await read({
    ...example,
    identity: { ...example.identity, userPoolId: 'eu-west-1_A ', clientId: ' a' },
    companyDomains: [' @Company.Example'],
  })
  expect(config).toMatchObject({
    identity: { userPoolId: 'eu-west-1_A', clientId: 'a' },
    companyDomains: ['company.example'],
  })
})

test('a slip in the JSON is refused by its line', async () => {
  await expect(read('{\r\n  "productName": "Portal",\r\n}')).rejects.toThrow(/ on line 3$/)
})

test.each([
  [{ apiHost: undefined }, 'apiHost: Expected an address'],
  [{ units: undefined }, /units: Set units.amounts to "minor" if .* 'client-portal check' helps/],
  [{ units: { amounts: 'major' } }, 'units.ratios: Expected "fraction" if'],
  [{ storageOrigins: undefined }, 'storageOrigins: List every origin'],
  [{ extensions: ['draft'] }, "extensions: 'draft' is not one of drafts, removeSavedFiles, resendInvitation"],
  [{ apiHost: 'api.portal.example' }, 'apiHost: Expected an address'],
  [{ storageOrigins: ['https://files.example;script-src'] }, 'storageOrigins.0: Expected an address'],
  [{ brand: { logoUrl: 'https://a"b.example/logo.svg' } }, 'brand.logoUrl: Expected an address'],
  [{ portfolioHots: 'https://portfolio.example' }, 'portfolioHots: Unknown key'],
  [{ identity: { ...example.identity, endPoint: 'https://pool.example' } }, 'identity.endPoint: Unknown key'],
  [{ pathOverrides: { listDocs: '/documents' } }, 'pathOverrides.listDocs: Unknown endpoint'],
])('%j is refused by its key', async (change, message) => {
  await expect(read({ ...example, ...change })).rejects.toThrow(message)
})

test('the policy names the configured origins, each only where it is needed', async () => {
  const config = await read({
    ...example,
    apiHost: 'https://API.example/prod/',
    portfolioHost: undefined,
    storageOrigins: ['https://files.example:8443/bucket'],
    embedOrigins: ['https://player.example'],
    brand: { logoUrl: 'https://brand.example/logo.svg' },
  })
  expect(contentSecurityPolicy(config).split('; ')).toEqual(
    expect.arrayContaining([
      "default-src 'none'",
      "script-src 'self'",
      "connect-src 'self' https://api.example https://files.example:8443 https://cognito-idp.eu-west-1.amazonaws.com https://sign-in.portal.example",
      "img-src 'self' data: blob: https://api.example https://files.example:8443 https://brand.example",
      'frame-src blob: https://api.example https://files.example:8443 https://player.example',
      "frame-ancestors 'self'",
    ]),
  )
})

test("the policy's hashes are those of the styles that React Aria adds", () => {
  const built = builtText()
    .replaceAll('\\n', '\n')
    .replace(/\[\$\{[\w$]+\}\]/g, '[data-react-aria-pressable]')
  expect(REACT_ARIA_STYLES.filter((style) => !built.includes(style))).toEqual([])
})

test('the production build holds nothing of the fake, its personas, the workbench or its recorder', () => {
  const built = builtText().toLowerCase()
  expect(built).toContain('/config.json')
  expect(readFileSync(packagePath('dist/console/recorder.js'), 'utf8')).toContain('workbench-recorder')
  const telltales = [
    'workbench',
    'recorder',
    PERSONA_PASSWORD,
    'acc-1001',
    'waterlinie',
    'sqlite',
    'fastify',
    '127.0.0.1',
    ...PERSONAS.map(({ email }) => email),
  ]
  expect(telltales.filter((text) => built.includes(text.toLowerCase()))).toEqual([])
})

test("Compose's configuration is that of the fake's default sandbox", async () => {
  const { config } = await fake.control.sandbox('default')
  const expected = JSON.parse(JSON.stringify(config).replaceAll(fake.url, 'http://127.0.0.1:4010'))
  expect(await readConfigFile(packagePath('deploy/config.workbench.json'))).toEqual(portalConfig.parse(expected))
})
