import type { PublicContext } from '~fake/world/context'
import type { Pool } from '../pool'
import { confirmDevice, forgetDevice, getDevice, listDevices, updateDeviceStatus } from './devices'
import { getTokensFromRefreshToken, initiateAuth } from './initiate-auth'
import { confirmForgotPassword, forgotPassword } from './password-reset'
import { respondToAuthChallenge } from './respond-to-auth-challenge'
import { associateSoftwareToken, setUserMfaPreference, verifySoftwareToken } from './second-factors'
import { changePassword, getUser, globalSignOut, revokeToken } from './signed-in-user'

type Operation = (pool: Pool, body: unknown, context: PublicContext) => object | Promise<object>

/** They share one route, and differ by a header. */
export const OPERATIONS = new Map<string, Operation>([
  ['InitiateAuth', initiateAuth],
  ['RespondToAuthChallenge', respondToAuthChallenge],
  ['GetTokensFromRefreshToken', getTokensFromRefreshToken],
  ['ForgotPassword', forgotPassword],
  ['ConfirmForgotPassword', confirmForgotPassword],
  ['ChangePassword', changePassword],
  ['GetUser', getUser],
  ['GlobalSignOut', globalSignOut],
  ['RevokeToken', revokeToken],
  ['AssociateSoftwareToken', associateSoftwareToken],
  ['VerifySoftwareToken', verifySoftwareToken],
  ['SetUserMFAPreference', setUserMfaPreference],
  ['ConfirmDevice', confirmDevice],
  ['UpdateDeviceStatus', updateDeviceStatus],
  ['GetDevice', getDevice],
  ['ListDevices', listDevices],
  ['ForgetDevice', forgetDevice],
])
