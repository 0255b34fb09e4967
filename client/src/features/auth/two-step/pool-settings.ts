import * as z from 'zod'
import { type Factor, FACTOR_NAMES, factorOf } from '~contract/second-factors'
import { callUserPoolAsUser } from '~portal/api/access-token'
import { readReply } from '~portal/api/transport'
import { callUserPool } from '~portal/api/user-pool'
import type { Write } from '~portal/api/write'
import { hasCode } from '~portal/lib/errors'

const attributes = z
  .array(z.object({ Name: z.string(), Value: z.string().optional() }))
  .default([])
  .transform((list) => Object.fromEntries(list.map(({ Name, Value }) => [Name, Value])))
const user = z.object({ UserAttributes: attributes, UserMFASettingList: z.array(z.string()).default([]) })
const devicePage = z.object({
  Devices: z
    .array(
      z.object({
        DeviceKey: z.string(),
        DeviceAttributes: attributes,
        DeviceLastAuthenticatedDate: z.number().optional(),
      }),
    )
    .default([]),
  PaginationToken: z.string().nullish(),
})

export interface OwnFactors {
  enabled: Factor[]
  phone?: string
  /** The pool sends no reset code to the mailbox that gets the sign-in codes, and none to an unverified phone. */
  mayUseEmail: boolean
}

function factorsIn(reply: unknown): OwnFactors {
  const { UserAttributes, UserMFASettingList } = readReply(user, reply)
  return {
    enabled: UserMFASettingList.flatMap((name) => factorOf(name) ?? []),
    phone: UserAttributes.phone_number,
    mayUseEmail: UserAttributes.phone_number_verified === 'true',
  }
}

export const readFactors = async (): Promise<OwnFactors> => factorsIn(await callUserPoolAsUser('GetUser'))

/** The pool asks for a factor that it assigned, or that was set up at sign-in, without listing it as on. */
export async function listAsOn(factor: Factor, AccessToken: string): Promise<void> {
  if (factorsIn(await callUserPool('GetUser', { AccessToken })).enabled.includes(factor)) return
  await callUserPool('SetUserMFAPreference', { AccessToken, [FACTOR_NAMES[factor].setting]: { Enabled: true } })
}

/** What stands for an endpoint in the cache keys of the pool's settings. */
export const POOL_SETTINGS = { name: 'userPoolSettings' }

function poolWrite(
  operation: string,
  input: Record<string, unknown>,
  isSaved: () => Promise<boolean>,
  about: string,
): Write {
  return {
    // Devices often have the same name.
    subject: [operation, input.DeviceKey].join(' '),
    about,
    content: JSON.stringify(input),
    send: () => callUserPoolAsUser(operation, input),
    evidence: { isSaved },
    stales: [POOL_SETTINGS.name],
    isRepeatable: true,
  }
}

/** Of several methods none is preferred, so that the user can choose at sign-in when one is out of reach. */
export async function switchFactor(factor: Factor, isOn: boolean): Promise<Write> {
  const before = await readFactors()
  const others = before.enabled.filter((other) => other !== factor)
  const enabled = isOn ? [...others, factor] : others
  if (enabled.join() === 'email' && !before.mayUseEmail)
    throw new Error(
      `With codes by e-mail alone and no verified phone number, you could not reset your password.${isOn ? '' : ' Turn off e-mail first.'}`,
    )
  const settings = [...others, factor].map((each) => {
    const Enabled = enabled.includes(each)
    return [FACTOR_NAMES[each].setting, { Enabled, PreferredMfa: Enabled && enabled.length === 1 }] as const
  })
  const isSaved = async (): Promise<boolean> => (await readFactors()).enabled.includes(factor) === isOn
  return poolWrite('SetUserMFAPreference', Object.fromEntries(settings), isSaved, 'Two-step verification')
}

export async function newAppSecret(): Promise<string> {
  return readReply(z.object({ SecretCode: z.string() }), await callUserPoolAsUser('AssociateSoftwareToken')).SecretCode
}

export interface RememberedDevice {
  key: string
  name: string
  lastUsedAt?: string
}

async function devicesFrom(PaginationToken?: string): Promise<RememberedDevice[]> {
  const page = readReply(devicePage, await callUserPoolAsUser('ListDevices', { PaginationToken }))
  const remembered = page.Devices.filter(
    ({ DeviceAttributes }) => DeviceAttributes['dev:device_remembered_status'] !== 'not_remembered',
  ).map(({ DeviceKey, DeviceAttributes, DeviceLastAuthenticatedDate: seconds }) => ({
    key: DeviceKey,
    name: DeviceAttributes.device_name || 'Unnamed device',
    lastUsedAt: seconds ? new Date(seconds * 1000).toISOString() : undefined,
  }))
  return page.PaginationToken ? [...remembered, ...(await devicesFrom(page.PaginationToken))] : remembered
}

/** Null for a pool that tracks no devices. */
export function readDevices(): Promise<RememberedDevice[] | null> {
  return devicesFrom().catch((error: unknown) => {
    if (hasCode(error, 'InvalidUserPoolConfigurationException')) return null
    throw error
  })
}

/** `ForgetDevice` also ends a device's sign-in, which the one in use must keep. */
export function forgetDevice({ key: DeviceKey, name }: RememberedDevice, isInUse: boolean): Write {
  const isSaved = async (): Promise<boolean> => !(await devicesFrom()).some(({ key }) => key === DeviceKey)
  return isInUse
    ? poolWrite('UpdateDeviceStatus', { DeviceKey, DeviceRememberedStatus: 'not_remembered' }, isSaved, name)
    : poolWrite('ForgetDevice', { DeviceKey }, isSaved, name)
}
