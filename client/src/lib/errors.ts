import { MESSAGES } from './messages'

/** A call that was answered with an error status. */
export class HttpError extends Error {
  constructor(
    readonly status: number,
    readonly serverMessage: string | undefined,
    statusText: string,
    /** The user pool's name for the exception, or an OAuth error code. */
    readonly code?: string,
  ) {
    super(statusText)
  }
}

/** The call's service has no host in the configuration. */
export class NotConnectedError extends Error {}

/** The call never left, because the sign-in could not be renewed. */
export class NotSentError extends Error {}

/** A change cannot be made as things stand on the server, so trying again would not help. The message says why. */
export class Obstacle extends Error {}

export function hasStatus(error: unknown, ...statuses: number[]): boolean {
  return error instanceof HttpError && statuses.includes(error.status)
}

/** The data is no longer there for this user. Any other failure, such as a 429, says nothing about it. */
export const isRefusal = (error: unknown): boolean => hasStatus(error, 401, 403, 404)

export function hasCode(error: unknown, ...codes: string[]): boolean {
  return error instanceof HttpError && codes.includes(error.code ?? '')
}

/** The server's message, else the response's, else the error's own, else the generic one. */
export function errorMessage(error: unknown): string {
  const serverMessage = error instanceof HttpError ? error.serverMessage : undefined
  return serverMessage || (error instanceof Error && error.message) || MESSAGES.generic
}
