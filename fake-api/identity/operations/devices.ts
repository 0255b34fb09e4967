import { and, eq } from 'drizzle-orm'
import * as z from 'zod'
import { SECOND_MS } from '~db/domain/dates'
import { type Device, devices } from '~db/schema/identity'
import { validate } from '~fake/world/errors'
import { confirmedDevices, findDevice, unknownDevice, updateDevice } from '../devices'
import { PoolError } from '../errors'
import type { Pool } from '../pool'
import { userOfAccessToken } from '../sign-ins'
import { accessRequest, shortText } from './fields'

const MAX_PAGE = 60

const bytes = z
  .base64()
  .min(4)
  .max(1024)
  .transform((text) => Buffer.from(text, 'base64').toString('hex'))
const deviceRequest = z.object({ DeviceKey: shortText })
const confirmRequest = deviceRequest.extend({
  DeviceName: z.string().max(1024).default(''),
  DeviceSecretVerifierConfig: z.object({ Salt: bytes, PasswordVerifier: bytes }),
})
const statusRequest = z.object({ DeviceRememberedStatus: z.enum(['remembered', 'not_remembered']) })
const listRequest = z.object({ Limit: z.int().min(0).max(MAX_PAGE).optional(), PaginationToken: shortText.default('') })

async function ownerOf(pool: Pool, body: unknown): Promise<string> {
  const { user } = await userOfAccessToken(pool, validate(accessRequest, body).AccessToken)
  if (!pool.world.settings.pool.rememberDevices)
    throw new PoolError('InvalidUserPoolConfigurationException', 'Device tracking not currently enabled for this pool.')
  return user.id
}

async function ownDevice(pool: Pool, body: unknown): Promise<Device> {
  return findDevice(pool.world, await ownerOf(pool, body), validate(deviceRequest, body).DeviceKey)
}

/** Dates travel as seconds since 1970. */
function describe({ key, name, remembered, createdAt, lastUsedAt }: Device): object {
  const attributes = {
    device_status: 'valid',
    device_name: name,
    'dev:device_remembered_status': remembered ? 'remembered' : 'not_remembered',
  }
  return {
    DeviceKey: key,
    DeviceAttributes: Object.entries(attributes).map(([Name, Value]) => ({ Name, Value })),
    DeviceCreateDate: Date.parse(createdAt) / SECOND_MS,
    DeviceLastAuthenticatedDate: Date.parse(lastUsedAt) / SECOND_MS,
  }
}

/** As in a pool where users opt in: a device is remembered only once `UpdateDeviceStatus` says so. */
export async function confirmDevice(pool: Pool, body: unknown): Promise<object> {
  const { DeviceKey, DeviceName: name, DeviceSecretVerifierConfig: secret } = validate(confirmRequest, body)
  const isOffered = and(eq(devices.key, DeviceKey), eq(devices.userId, await ownerOf(pool, body)))
  const device = pool.world.db.select().from(devices).where(isOffered).get()
  if (!device) throw unknownDevice()
  if (device.verifier) throw new PoolError('DeviceKeyExistsException', 'The device key already exists.')
  updateDevice(pool.world, DeviceKey, { name, salt: secret.Salt, verifier: secret.PasswordVerifier })
  return { UserConfirmationNecessary: true }
}

export async function updateDeviceStatus(pool: Pool, body: unknown): Promise<object> {
  const remembered = validate(statusRequest, body).DeviceRememberedStatus === 'remembered'
  updateDevice(pool.world, (await ownDevice(pool, body)).key, { remembered })
  return {}
}

export async function getDevice(pool: Pool, body: unknown): Promise<object> {
  return { Device: describe(await ownDevice(pool, body)) }
}

export async function listDevices(pool: Pool, body: unknown): Promise<object> {
  const { Limit, PaginationToken } = validate(listRequest, body)
  const rest = confirmedDevices(pool.world, await ownerOf(pool, body)).filter(({ key }) => key > PaginationToken)
  const page = rest.slice(0, Limit || MAX_PAGE)
  return { Devices: page.map(describe), PaginationToken: page.length < rest.length ? page.at(-1)?.key : undefined }
}

/** The device's refresh tokens stop working too. */
export async function forgetDevice(pool: Pool, body: unknown): Promise<object> {
  const { key } = await ownDevice(pool, body)
  pool.world.db.delete(devices).where(eq(devices.key, key)).run()
  return {}
}
