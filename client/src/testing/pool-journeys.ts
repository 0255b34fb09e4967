// The writes of the user pool's cards, in the shape of `write-journeys.ts`. Nobody else can change these settings, so
// `meanwhile` is what the same user does in another browser. It returns that call's name.
import { personaId } from '~seeds/personas'
import { refresh } from '~portal/api/read-cache'
import { callUserPool } from '~portal/api/user-pool'
import signIn from '~portal/features/auth/steps/sign-in'
import { see } from './hands'
import { CLIENT, PENSION } from './write-journeys'

const userId = personaId(CLIENT)
const SINCE = '2024-01-01T09:00:00.000Z'

const device = (key, name) => ({
  insert: 'devices',
  values: { key, userId, name, salt: '00', verifier: '00', remembered: true, createdAt: SINCE, lastUsedAt: SINCE },
})
const DEVICES = [device('laptop', 'Edge on Windows'), device('desk', 'Edge on Windows'), device('phone', 'Safari')]

const settingsWith =
  (...rows) =>
  async (sandbox) => {
    await sandbox.setPool({ mfa: 'optional', rememberDevices: true })
    await sandbox.changeData([...DEVICES, ...rows])
    return `/two-step-verification/${PENSION}`
  }

const elsewhere = (operation, input) => async (sandbox) => {
  await callUserPool(operation, { ...input, AccessToken: (await sandbox.tokens(CLIENT)).accessToken })
  return operation
}
const turnOnText = elsewhere('SetUserMFAPreference', { SMSMfaSettings: { Enabled: true } })
const forgetPhone = elsewhere('ForgetDevice', { DeviceKey: 'phone' })

// prettier-ignore
export const POOL_JOURNEYS = {
  'turning a method on': {
    endpoint: 'SetUserMFAPreference', as: CLIENT, to: settingsWith(), last: 'Turn on: E-mail', done: 'E-mail is turned on.', meanwhile: turnOnText,
  },
  'turning a method off': {
    endpoint: 'SetUserMFAPreference', as: CLIENT, last: 'Turn off', done: 'E-mail is turned off.', meanwhile: turnOnText,
    to: settingsWith({ insert: 'second_factors', values: { userId, email: true } }),
    fill: ({ press }) => press('Turn off: E-mail'),
  },
  'setting up an app': {
    endpoint: 'SetUserMFAPreference', as: CLIENT, to: settingsWith(), last: 'Verify and turn on', done: 'Authenticator app is turned on.', meanwhile: turnOnText,
    async fill({ press, fill }, sandbox) {
      await press('Set up: Authenticator app')
      await see('Type the code that the app shows.')
      await fill('Code', await sandbox.code(CLIENT))
    },
  },
  'forgetting another device': {
    endpoint: 'ForgetDevice', as: CLIENT, to: settingsWith(), last: 'Forget', done: 'Edge on Windows is forgotten.', meanwhile: forgetPhone,
    fill: ({ press }) => press('Forget Edge on Windows'),
  },
  'forgetting the device in use': {
    endpoint: 'UpdateDeviceStatus', as: CLIENT, to: settingsWith(), last: 'Forget', done: 'is forgotten.', meanwhile: forgetPhone,
    async fill({ press }, sandbox) {
      // Only a sign-in with a password is tied to a device.
      await signIn(CLIENT, 'Workbench-1!')
      await sandbox.changeData([{ update: 'devices', where: { userId }, set: { remembered: true } }])
      await refresh()
      await see('This device')
      await press(/^Forget Browser/)
    },
  },
}
