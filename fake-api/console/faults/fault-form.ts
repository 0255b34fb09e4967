import * as z from 'zod'
import { type NewFault, pathSuffix } from '~workbench/protocol/schemas'
import type { EffectKind } from '~workbench/protocol/faults'
import { EFFECT_KINDS, type EffectValues, initialValues, jsonText, readEffect } from './effect-form'
import { knownName, knownNames } from './known-name'
import { wholeNumber } from './whole-number'

export type FaultValues = Record<
  'endpoint' | 'except' | 'path' | 'email' | 'query' | 'body' | 'skip' | 'times',
  string
> & {
  kind: EffectKind
  effects: Record<EffectKind, EffectValues>
}

export const EVERY_CALL = 'Every call'

const isForSomeCalls = ({ endpoint, path }: { endpoint?: string; path: string }): boolean => Boolean(endpoint ?? path)

/** A rule for every call has to be asked for by name, so that no slip makes one. */
export const faultForm = (endpoints: string[], users: string[]): z.ZodType<NewFault, FaultValues> =>
  z
    .object({
      endpoint: knownName([EVERY_CALL, ...endpoints], 'endpoint'),
      except: knownNames(endpoints, 'endpoint'),
      path: pathSuffix,
      email: knownName(users, 'user'),
      query: z
        .string()
        .trim()
        .regex(/^$|=/, 'Enter parameters such as locale=en-GB&limit=3')
        .transform((text) => (text ? Object.fromEntries(new URLSearchParams(text)) : undefined)),
      body: jsonText.pipe(z.record(z.string(), z.unknown(), 'Enter an object, in braces').optional()),
      kind: z.enum(EFFECT_KINDS),
      /** Each kind keeps its own values, and only the chosen one's count. */
      effects: z.custom<Record<EffectKind, EffectValues>>(),
      skip: wholeNumber(0, 1e6),
      times: wholeNumber(1, 1e6),
    })
    .refine(isForSomeCalls, { path: ['endpoint'], error: `Choose an endpoint, or '${EVERY_CALL}'` })
    .transform(({ endpoint, except, path, email, query, body, kind, effects, skip, times }, context): NewFault => ({
      match: {
        endpoint: endpoint === EVERY_CALL ? undefined : endpoint,
        except,
        path: path || undefined,
        email,
        query,
        body,
      },
      effect: readEffect(kind, effects[kind], context, ['effects', kind]),
      skip,
      times,
    }))

export function faultValues({ endpoint = '', path = '', email = '' }: NewFault['match'] = {}): FaultValues {
  const effects = Object.fromEntries(EFFECT_KINDS.map((kind) => [kind, initialValues(kind)])) as FaultValues['effects']
  return { endpoint, except: '', path, email, query: '', body: '', kind: 'status', effects, skip: '', times: '' }
}
