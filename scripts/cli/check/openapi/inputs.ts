// Holds what their operation takes against what the portal sends. A host's names for inputs must match exactly.
import * as z from 'zod'
import type { Endpoint } from '~contract/endpoint'
import { wireSchema } from '~contract/wire'
import { likelyRenames, renameAdvice } from '../keys'
import type { TheirCall } from './read-file'
import { describeTypes, type Differences, isUnstated, type Shape, shapeOf, within } from './shape'

const SENT_HEADERS = ['authorization', 'content-type', 'accept', 'origin']

const ourShape = (schema: z.ZodType | undefined): Shape =>
  shapeOf(schema && z.toJSONSchema(wireSchema(schema), { io: 'input', unrepresentable: 'any' }))

function compareFields(ours: Shape, theirs: Shape, path: string, found: Differences): void {
  const taken = [...theirs.properties.keys()].filter((name) => !shapeOf(theirs.properties.get(name)).readOnly)
  const required = [...theirs.required].filter((name) => !shapeOf(theirs.properties.get(name)).readOnly)
  for (const name of required) {
    if (!ours.properties.has(name))
      found.breaks.push(`${within(path, name)}: required, but the portal does not send it`)
    else if (!ours.required.has(name))
      found.gaps.push(`${within(path, name)}: required, but the portal may leave it out`)
  }
  const unknown = [...ours.properties.keys()].filter((name) => !taken.includes(name))
  const renames = likelyRenames(
    unknown,
    taken.filter((name) => !ours.properties.has(name)),
  )
  for (const name of unknown) {
    const isHarmful = theirs.others === false || (ours.required.has(name) && renames.has(name))
    found[isHarmful ? 'breaks' : 'gaps'].push(
      `${within(path, name)}: the portal sends it, but the file does not take it`,
    )
  }
  found.advice.push(...[...renames].map(([name, likely]) => renameAdvice(within(path, name), likely)))
  for (const name of taken.filter((one) => ours.properties.has(one)))
    compare(shapeOf(ours.properties.get(name)), shapeOf(theirs.properties.get(name)), within(path, name), found)
}

function compare(ours: Shape, theirs: Shape, path: string, found: Differences): void {
  if (isUnstated(theirs) && theirs.required.size === 0) return
  // All of a query is text.
  const isTaken = (type: string): boolean =>
    theirs.types.length === 0 ||
    theirs.types.includes(type) ||
    (type === 'integer' && theirs.types.includes('number')) ||
    (path.startsWith('query') && theirs.types.includes('string')) ||
    (path.startsWith('query') && theirs.types.includes('boolean') && ours.values?.includes('true') === true)
  if (!ours.types.every(isTaken)) {
    found.breaks.push(`${path}: must be ${describeTypes(theirs.types)}, but is sent as ${describeTypes(ours.types)}`)
    return
  }
  const refused = (ours.values ?? []).filter((value) => theirs.values?.map(String).includes(String(value)) === false)
  if (refused.length > 0) found.breaks.push(`${path}: the file does not take the values ${refused.join(', ')}`)
  if (ours.items) compare(shapeOf(ours.items), shapeOf(theirs.items), `${path}[]`, found)
  else if (theirs.properties.size > 0 || theirs.required.size > 0) compareFields(ours, theirs, path, found)
}

/** Without the values of a guess that the configuration leaves off, since the portal then never sends them. */
function ourQuery(endpoint: Endpoint, extensions: string[]): Shape {
  const ours = ourShape(endpoint.query)
  const { extension = '', query = {} } = endpoint.harmfulGuess ?? {}
  for (const [name, guess] of extensions.includes(extension) ? [] : Object.entries(query)) {
    const { types, values } = shapeOf(ours.properties.get(name))
    ours.properties.set(name, { type: types, enum: values?.filter((value) => value !== guess) })
  }
  return ours
}

export function compareInputs(
  endpoint: Endpoint,
  { parameters, body }: TheirCall,
  extensions: string[],
  found: Differences,
): void {
  for (const { name, in: where, required } of parameters) {
    const isSent =
      where === 'path' || where === 'query' || (where === 'header' && SENT_HEADERS.includes(name.toLowerCase()))
    if (required && !isSent) found.breaks.push(`${where}.${name}: required, but the portal does not send it`)
  }
  // A gateway passes on a query that it does not declare, so a file that has none says nothing about it.
  const query = parameters.filter((parameter) => parameter.in === 'query')
  const theirQuery = {
    properties: Object.fromEntries(query.map(({ name, schema }) => [name, schema])),
    required: query.filter(({ required }) => required).map(({ name }) => name),
  }
  compare(ourQuery(endpoint, extensions), shapeOf(theirQuery), 'query', found)
  if (body && endpoint.body) compare(ourShape(endpoint.body), shapeOf(body.schema), 'body', found)
  else if (body?.isRequired) found.breaks.push('body: required, but the portal does not send it')
}
