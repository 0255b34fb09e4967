import * as z from 'zod'
import { type NewFault, pathSuffix } from '../../workbench/control/schemas'
import type { EffectKind } from '../../workbench/faults/schema'
import { EFFECT_KINDS, type EffectValues, initialValues, jsonText, readEffect } from './effect-form'
import { wholeNumber } from './whole-number'

export const faultForm = z
  .object({
    endpoint: z.string(),
    path: pathSuffix,
    email: z
      .string()
      .trim()
      .pipe(z.email('Enter an e-mail address').or(z.literal(''))),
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
  .transform(({ endpoint, path, email, query, body, kind, effects, skip, times }, context): NewFault => ({
    match: { endpoint: endpoint || undefined, path: path || undefined, email: email || undefined, query, body },
    effect: readEffect(kind, effects[kind], context, ['effects', kind]),
    skip,
    times,
  }))
export type FaultValues = z.input<typeof faultForm>

export function faultValues({ endpoint = '', path = '', email = '' }: NewFault['match'] = {}): FaultValues {
  const effects = Object.fromEntries(EFFECT_KINDS.map((kind) => [kind, initialValues(kind)])) as FaultValues['effects']
  return { endpoint, path, email, query: '', body: '', kind: 'status', effects, skip: '', times: '' }
}
