import { identityEndpoint } from '../../contract/config'
import { getConfig } from '../lib/config'
import { HttpError } from '../lib/errors'
import { send } from './transport'

/** Whether the pool said no, as opposed to being out of reach or busy. */
export function isPoolRefusal(error: unknown): boolean {
  return error instanceof HttpError && error.status === 400
}

/** One user pool operation that needs no SRP, and so none of the library that signing in loads. */
export function callUserPool(operation: string, input: object): Promise<unknown> {
  return send(identityEndpoint(getConfig()), {
    method: 'POST',
    headers: {
      'Content-Type': 'application/x-amz-json-1.1',
      'X-Amz-Target': `AWSCognitoIdentityProviderService.${operation}`,
    },
    body: JSON.stringify(input),
  })
}
