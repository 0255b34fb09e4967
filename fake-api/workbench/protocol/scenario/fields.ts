// The parts of a schema for text that people write by hand.
import * as z from 'zod'
import { didYouMean } from '~shared/similar-name'

const withHint = (message: string, hint: string | undefined): string => (hint ? `${message}. ${hint}` : message)

const TYPE_WORDS: Partial<Record<string, string>> = {
  number: 'a number',
  int: 'a whole number',
  string: 'text',
  boolean: 'true or false',
  array: 'a list',
  object: 'names with values',
  record: 'names with values',
}

export const PLAIN_WORDING: z.core.ParseContext<z.core.$ZodIssue> = {
  error(issue) {
    if (issue.code === 'invalid_type' && issue.input === undefined) return 'Required'
    if (issue.code === 'invalid_type') return `Expected ${TYPE_WORDS[issue.expected] ?? issue.expected}`
    if (issue.code === 'too_small' && issue.origin === 'number' && issue.inclusive)
      return `Expected at least ${issue.minimum.toLocaleString('en-GB')}`
    if (issue.code === 'too_big' && issue.origin === 'number' && issue.inclusive)
      return `Expected at most ${issue.maximum.toLocaleString('en-GB')}`
    if (issue.code === 'invalid_value') {
      const names = issue.values.map(String)
      const hint = typeof issue.input === 'string' ? didYouMean(issue.input, names) : undefined
      return withHint(`Expected ${names.length > 1 ? 'one of ' : ''}${names.join(', ')}`, hint)
    }
    if (issue.code === 'unrecognized_keys' && issue.inst instanceof z.ZodObject) {
      const [key = ''] = issue.keys
      const names = Object.keys(issue.inst.shape)
      return withHint(`Unrecognized key '${key}'`, didYouMean(key, names) ?? `The keys are ${names.join(', ')}`)
    }
    return undefined
  },
}

/** YAML reads `with: 123456` as a number. */
export const typed = z
  .union([z.string(), z.number()], { error: ({ input }) => (input === undefined ? 'Required' : 'Expected text') })
  .transform(String)
  .pipe(z.string().max(10_000))
export const text = typed.pipe(z.string().trim().min(1))

type OneOf<Kinds> = z.ZodType<z.output<Kinds[keyof Kinds]>, z.input<Kinds[keyof Kinds]>>

/** A union of objects that are told apart by which key is there, so that a mistake is reported for that kind alone. */
export function oneOf<Kinds extends Record<string, z.ZodType>>(kinds: Kinds): OneOf<Kinds> {
  const checked = z.preprocess(
    (value, context) => {
      const kind = Object.entries(kinds).find(([key]) => typeof value === 'object' && value !== null && key in value)
      const issues = kind
        ? (kind[1].safeParse(value, PLAIN_WORDING).error?.issues ?? [])
        : [{ path: [], message: `Expected one of ${Object.keys(kinds).join(', ')}` }]
      for (const { path, message } of issues) context.issues.push({ code: 'custom', path, message, input: value })
      return value
    },
    z.union(Object.values(kinds)),
  )
  return checked as OneOf<Kinds>
}
