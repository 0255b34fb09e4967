import { AuthenticationHelper } from 'amazon-cognito-identity-js'
import * as z from 'zod'
import { storageKey } from '~portal/api/session'
import { readReply } from '~portal/api/transport'
import { callUserPool } from '~portal/api/user-pool'
import { readStored } from '~portal/lib/stored'

declare module 'amazon-cognito-identity-js' {
  class AuthenticationHelper {
    constructor(poolName: string)
    generateHashDevice(groupKey: string, deviceKey: string, done: (error: Error | null) => void): void
    getRandomPassword(): string
    getSaltDevices(): string
    getVerifierDevices(): string
  }
}

/** With the names that the library's `CognitoUser` has for them. */
const device = z.object({ deviceKey: z.string(), deviceGroupKey: z.string(), randomPassword: z.string() })
export type Device = z.output<typeof device>

const confirmation = z.object({ UserConfirmationNecessary: z.boolean().default(false) })

// Each browser also claims to be those after it in its list.
const BROWSERS = { Edg: 'Edge', Firefox: 'Firefox', Chrome: 'Chrome', Safari: 'Safari' }
const SYSTEMS = { iPhone: 'iPhone', iPad: 'iPad', Android: 'Android', Windows: 'Windows', Mac: 'Mac', Linux: 'Linux' }

function deviceName(): string {
  const named = (names: Record<string, string>): string | undefined =>
    Object.entries(names).find(([mark]) => navigator.userAgent.includes(mark))?.[1]
  return [named(BROWSERS) ?? 'Browser', named(SYSTEMS)].filter(Boolean).join(' on ')
}

const keyOf = (username: string): string => storageKey(`device.${username}`)

export const deviceOf = (username: string): Device | undefined => readStored(localStorage, keyOf(username), device)

export const dropDevice = (username: string): void => localStorage.removeItem(keyOf(username))

/** Gives this browser a secret that it can prove. Resolves to whether the pool leaves remembering it to the user. */
export async function confirmDevice(
  username: string,
  AccessToken: string,
  { DeviceKey, DeviceGroupKey }: { DeviceKey: string; DeviceGroupKey: string },
): Promise<boolean> {
  const helper = new AuthenticationHelper(DeviceGroupKey)
  await new Promise<void>((resolve, reject) =>
    helper.generateHashDevice(DeviceGroupKey, DeviceKey, (error) => (error ? reject(error) : resolve())),
  )
  const base64 = (hex: string): string => btoa(hex.replace(/../g, (byte) => String.fromCharCode(parseInt(byte, 16))))
  const reply = await callUserPool('ConfirmDevice', {
    AccessToken,
    DeviceKey,
    DeviceName: deviceName(),
    DeviceSecretVerifierConfig: {
      Salt: base64(helper.getSaltDevices()),
      PasswordVerifier: base64(helper.getVerifierDevices()),
    },
  })
  const own: Device = {
    deviceKey: DeviceKey,
    deviceGroupKey: DeviceGroupKey,
    randomPassword: helper.getRandomPassword(),
  }
  localStorage.setItem(keyOf(username), JSON.stringify(own))
  return readReply(confirmation, reply).UserConfirmationNecessary
}
