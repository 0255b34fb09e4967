import { api } from '~contract'

/** The fake's routes that are not in the contract. A test holds this list to those that the routes register. */
// prettier-ignore
export const OTHER_ENDPOINTS = [
  'InitiateAuth', 'RespondToAuthChallenge', 'GetTokensFromRefreshToken', 'ForgotPassword', 'ConfirmForgotPassword',
  'ChangePassword', 'GetUser', 'GlobalSignOut', 'RevokeToken', 'AssociateSoftwareToken', 'VerifySoftwareToken',
  'SetUserMFAPreference', 'ConfirmDevice', 'UpdateDeviceStatus', 'GetDevice', 'ListDevices', 'ForgetDevice',
  'ssoAuthorize', 'ssoToken', 'ssoLogout', 'jwks', 'PutObject', 'GetObject', 'GetAsset',
] as const

/** The names by which a fault or a filter can match. */
export const ENDPOINT_NAMES = [...Object.keys(api), ...OTHER_ENDPOINTS].sort()
