import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { api } from '~contract'
import { addDays } from '~db/domain/dates'
import { personaId } from '~seeds/personas'
import { poolClient } from '~fake/identity/testing/pool-client'
import { ControlClient } from '~workbench/protocol/client'
import { entry, har } from '~workbench/tools/har/testing/har-files'
import { zipOf } from '~workbench/tools/scenarios/upload-files'

// Uses a release's own workbench over HTTP, and keeps what it stored. README.md has the commands.

const [version, address, dataDir] = process.argv.slice(2)
const sandbox = await new ControlClient(address).sandbox('default')
const CLIENT = 'client@pension.example'

async function send(email, method, path, body) {
  const headers = { Authorization: (await sandbox.tokens(email)).idToken, 'Content-Type': 'application/json' }
  const reply = await fetch(sandbox.config.apiHost + path, { method, headers, body: JSON.stringify(body) })
  if (!reply.ok) throw new Error(`${path} answered ${reply.status}: ${await reply.text()}`)
  return reply.json()
}

const post = (email, path, body) => send(email, 'POST', `/csp-doc-management-api/v1${path}`, body)

async function upload(email, name, body) {
  const [{ url, key }] = await post(email, '/generate-links', { numberOfUploads: 1 })
  await fetch(url, { method: 'PUT', body, headers: { 'x-amz-server-side-encryption': 'AES256' } })
  await post(email, '/file-status', { key })
  return { key, name }
}

const { now } = await sandbox.advanceClock(7200)
await post(CLIENT, '/documents/req-101', {
  clientId: 'acc-1001',
  files: [await upload(CLIENT, 'Deed.pdf', 'Signed and sealed')],
})
const ADMIN = 'admin@assetmanager.example'
await post(ADMIN, '/upload/single-document', {
  title: 'Überblick for next year',
  file: await upload(ADMIN, 'Outlook.pdf', 'Outlook'),
  clientIds: ['acc-1001'],
  publicationDate: addDays(now.slice(0, 10), 150),
  sendNotifications: true,
})
await post(ADMIN, '/documents/req-102?type=draft', { clientId: 'acc-1001', clientComment: 'Begun by staff' })
const leaver = { userId: personaId('outsider@fondo.example'), clientAccounts: [] }
await send(ADMIN, 'PATCH', api.updateUserAccounts.path, leaver)

await sandbox.setPool({ mfa: 'optional', rememberDevices: true, rotateRefreshTokens: true })
const { sdk, signIn, ClientId } = poolClient(sandbox)
const { AccessToken, RefreshToken, NewDeviceMetadata } = (await signIn('multi@consultant.example')).AuthenticationResult
const { DeviceKey } = NewDeviceMetadata
const DeviceSecretVerifierConfig = { Salt: 'AQID', PasswordVerifier: 'BAUG' }
await sdk.confirmDevice({ AccessToken, DeviceKey, DeviceName: 'Kept laptop', DeviceSecretVerifierConfig })
await sdk.getTokensFromRefreshToken({ ClientId, RefreshToken, DeviceKey })
await sdk.setUserMFAPreference({ AccessToken, EmailMfaSettings: { Enabled: true, PreferredMfa: true } })

await sandbox.setScanner({ outcome: 'malware' })
await upload(CLIENT, 'Refused.pdf', 'Refused by the scanner')

await sandbox.addFault({
  match: { endpoint: 'getUserDetails' },
  effect: { kind: 'patch', operations: [{ op: 'replace', path: '/email', value: 'patched@pension.example' }] },
})
await sandbox.addFault({
  match: { endpoint: 'listCategories' },
  effect: { kind: 'status', status: 503, message: 'Down for the night' },
  times: 2,
})
await sandbox.addFault({ match: { path: '/user-details' }, effect: { kind: 'delay', ms: 5 } })
await sandbox.setScanner({ outcome: 'malware', afterPolls: 1 })
await sandbox.overrideConfig({ productName: 'Kept Portal' })
const seen = { status: 502, body: { clientId: 'acc-1001' } }
await sandbox.importHar(
  har([entry('POST /csp-funds-api/v1/funds/client/favourite', { message: 'Seen at night' }, seen)]),
)
await sandbox.operations.call('markStepDone', { index: 1 })
await sandbox.setNetwork({ latencyMs: [1, 2], seed: 7 })
await post(CLIENT, '/generate-links', { numberOfUploads: 1 })
await sandbox.setDialect('sparse')
const reproduction = await sandbox.export({ as: CLIENT, to: '/document-store/acc-1001?page=2' })

// Copied while it runs, so the write-ahead log is as a kill leaves it. The signing key stays out of the repository.
const stored = readdirSync(dataDir, { recursive: true })
  .filter((name) => name.startsWith('default-') && !name.endsWith('-shm') && statSync(join(dataDir, name)).isFile())
  .map((name) => [name, readFileSync(join(dataDir, name))])

const folder = new URL(`${version}/`, import.meta.url)
mkdirSync(folder, { recursive: true })
writeFileSync(new URL('data-folder.zip', folder), await zipOf(Object.fromEntries(stored)))
writeFileSync(new URL('bug.repro.zip', folder), Buffer.from(await reproduction.arrayBuffer()))
