// Names as types. A literal is checked, and a value that is typed as `string` passes as it is.
import type { api } from '~contract'
import type { PersonaEmail } from '~seeds/personas'
import type { OTHER_ENDPOINTS } from './known-endpoints'

export type { PersonaEmail }
export type CallName = keyof typeof api
/** What a fault or the journal knows: the contract's calls, and those of the user pool and storage. */
export type EndpointName = CallName | (typeof OTHER_ENDPOINTS)[number]
/** The package's build puts the ids of `seeds/scenarios` here. */
export type BuiltInScenario = string

/** Declare `scenario` or `user` here with your own names, and no other literal compiles. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type -- It exists to be merged into.
export interface OwnNames {}

/** Any string, with these offered for completion. */
export type Suggested<Known extends string> = Known | (string & {})

type Exactly<Given extends string, Known> = string extends Given ? Given : Given extends Known ? Given : Known

/** Includes `true` if a slip for each item of `Slips` turns A into B: a wrong, missing or extra letter, or a swap. */
type IsNear<A extends string, B extends string, Slips extends unknown[]> = A extends B
  ? true
  : [`${A}$`, `${B}$`] extends [`${infer X}${string}`, `${infer Y}${string}`]
    ? X extends Y
      ? IsNear<Rest<A>, Rest<B>, Slips>
      : Slips extends [unknown, ...infer Left]
        ? | IsNear<Rest<A>, Rest<B>, Left>
          | IsNear<Rest<A>, B, Left>
          | IsNear<A, Rest<B>, Left>
          | (A extends `${X}${Y}${infer After}` ? IsNear<`${X}${After}`, Rest<B>, Left> : false)
        : false
    : false
type Rest<Text extends string> = Text extends `${string}${infer Others}` ? Others : ''

type NearTo<Given extends string, Known, Slips extends unknown[]> = Known extends string
  ? true extends IsNear<Given, Known, Slips>
    ? Known
    : never
  : never

/**
 * A team has names of its own, so an unknown one is taken for a typo only if it is close to a known one.
 * One with a digit never is: `sign-in-status-404` and `client2@pension.example` are meant.
 */
type UnlessMistyped<Given extends string, Known extends string, Slips extends unknown[]> = string extends Given
  ? Given
  : Given extends unknown
    ? Lowercase<Given> extends Known | `${string}${0 | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9}${string}`
      ? Given
      : [NearTo<Lowercase<Given>, Known, Slips>] extends [never]
        ? Given
        : NearTo<Lowercase<Given>, Known, Slips>
    : never

export type EndpointNamed<Given extends string> = Exactly<Given, EndpointName>

export type UserNamed<Given extends string> = OwnNames extends { user: infer Own }
  ? Exactly<Given, PersonaEmail | Own | ''>
  : UnlessMistyped<Given, PersonaEmail, [1]>

export type ScenarioNamed<Given extends string> = OwnNames extends { scenario: infer Own }
  ? Exactly<Given, BuiltInScenario | Own>
  : UnlessMistyped<Given, BuiltInScenario, [1, 2]>

export type AnyEndpoint = Suggested<EndpointName>
export type AnyUser = Suggested<PersonaEmail>
export type AnyScenario = Suggested<BuiltInScenario>

/** Checks the names of a fault's `match` or of a journal filter. */
export type NamesOf<Name extends string, User extends string> = {
  endpoint?: EndpointNamed<Name>
  email?: UserNamed<User>
}

/** A user and a page. */
export interface Target<User extends string> {
  as?: UserNamed<User>
  to?: string
}
