// Names as types. A literal endpoint is checked, and so are users and scenarios once `OwnNames` has them.
// A value that is typed as `string` passes as it is.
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
type Suggested<Known extends string> = Known | (string & {})

type Exactly<Given extends string, Known> = string extends Given ? Given : Given extends Known ? Given : Known

type EndpointNamed<Given extends string> = Exactly<Given, EndpointName>

export type UserNamed<Given extends string> = OwnNames extends { user: infer Own }
  ? Exactly<Given, PersonaEmail | Own | ''>
  : Given

export type ScenarioNamed<Given extends string> = OwnNames extends { scenario: infer Own }
  ? Exactly<Given, BuiltInScenario | Own>
  : Given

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
