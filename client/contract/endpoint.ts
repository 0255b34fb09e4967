import type * as z from 'zod'
import type { Essential } from './marks'
import type { Full, Read } from './read'
import type { WidgetCode } from './widgets'

export const SERVICES = ['accounts', 'documents', 'funds', 'notifications', 'portfolio'] as const
export type Service = (typeof SERVICES)[number]

/** Who may make a call. An account that the request names must also be within the caller's reach. */
export type Access =
  | { kind: 'public' | 'signed-in' | 'uploader' | 'admin' | 'self-or-admin' | 'altis' }
  | {
      kind: 'member'
      /** At least one of these must be available to the caller. */
      widgets?: readonly WidgetCode[]
      /** Staff may leave the account out, and then work across their regions. */
      staffNeedNoAccount?: true
      /** Staff may name an account that has none of the widgets. */
      staffNeedNoWidget?: true
      /** Any internal user may leave the account out. Only for a reply that holds no account's data. */
      internalNeedNoAccount?: true
      /** The status of a refusal, where it is not 403. */
      refusal?: 401
    }
  | {
      kind: 'staff'
      /** A deal captain counts as staff for the account that the request names, or that its document belongs to. */
      dealCaptain?: true
    }

/** Whether the real hosts are known to have it, we assumed it, or the real hosts have no such call. */
export type Provenance = 'stated' | 'assumed' | 'extension'

/** A call either changes nothing, whatever its method, or names the reads whose replies it may change. */
type Effect = { reads: true; stales?: never } | { reads: false; stales: readonly string[] }

interface Wire {
  summary: string
  method: 'GET' | 'POST' | 'PUT' | 'PATCH'
  /** Follows the service's host. Parameters are written `{id}`. */
  path: string
  access: Access
  /** It is not known to change nothing, so `check` and an upstream take it for a write. */
  isGuessedRead?: true
  /** What the call means is a guess, and a host that means something else would do harm. */
  harmfulGuess?: {
    /** The name in the configuration's `extensions` that turns it on. */
    extension: string
    /** The one use that is guessed. Without it, all are. */
    query?: Record<string, string>
  }
  /** A write that does no more when it is sent twice, such as a switch. The portal repeats it without a warning. */
  isRepeatable?: true
  provenance: { path: Provenance; shape: Provenance }
  params?: z.ZodType
  query?: z.ZodType
  body?: z.ZodType
  reply: z.ZodType
}

export type EndpointDefinition = Wire & Effect
export type Endpoint = EndpointDefinition & { name: string; service: Service }
export type WriteEndpoint = Endpoint & { reads: false; '~gated'?: never }

/** Marks the type of a write that needs a name in `extensions`. A page gets one that it can send from `offered`. */
export interface Gated {
  readonly '~gated': true
}
type NeedsExtension = { provenance: { path: 'extension' } } | { harmfulGuess: { extension: string; query?: never } }

type Named<Definitions> = {
  [Name in keyof Definitions]: Definitions[Name] & { name: Name; service: Service } & GateOf<Definitions[Name]>
}
type GateOf<Definition> = Definition extends NeedsExtension & { reads: false } ? Gated : unknown

export function defineApi<const Definitions extends Record<string, EndpointDefinition>>(
  service: Service,
  definitions: Definitions,
): Named<Definitions> {
  const entries = Object.entries(definitions).map(([name, definition]) => [name, { ...definition, name, service }])
  return Object.fromEntries(entries) as Named<Definitions>
}

export const REQUEST_PARTS = ['params', 'query', 'body'] as const
export type RequestPart = (typeof REQUEST_PARTS)[number]

/** What a caller sends. */
export type RequestOf<E extends Endpoint> = { [Part in RequestPart & keyof E]: z.input<E[Part]> }
/** What a handler receives, after validation and defaults. */
export type ParsedRequestOf<E extends Endpoint> = { [Part in RequestPart & keyof E]: z.output<E[Part]> }
/** What a handler returns. */
export type FullReplyOf<E extends Endpoint> = Full<E['reply']>
/** What a caller gets. A write may succeed without a reply, unless its reply is marked as essential. */
export type ReplyOf<E extends Endpoint> = E extends { reads: true } | { reply: Essential }
  ? Read<E['reply']>
  : Read<E['reply']> | null

export const STATED = { path: 'stated', shape: 'stated' } as const
export const STATED_PATH = { path: 'stated', shape: 'assumed' } as const
export const ASSUMED = { path: 'assumed', shape: 'assumed' } as const
export const EXTENSION = { path: 'extension', shape: 'extension' } as const
