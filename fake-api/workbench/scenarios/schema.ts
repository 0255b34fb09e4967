import * as z from 'zod'
import { PROFILE_NAMES } from '../../../seeds/profiles'
import { configOverrides, email, newFault, portalPath, scannerSetting } from '../control/schemas'
import { someSettings } from '../control/settings'
import { byteSize, duration } from './quantities'

export const PLAIN_WORDING: z.core.ParseContext<z.core.$ZodIssue> = {
  error: ({ code, input }) => (code === 'invalid_type' && input === undefined ? 'Required' : undefined),
}

/** YAML reads `with: 123456` as a number. */
const typed = z.preprocess((value) => (typeof value === 'number' ? String(value) : value), z.string().max(10_000))
const text = typed.pipe(z.string().trim().min(1))
const list = <Item extends z.ZodType>(item: Item): z.ZodDefault<z.ZodArray<Item>> => z.array(item).max(100).default([])

/** Like a union of objects, but told apart by which key is there, so that a mistake is reported for that kind alone. */
function oneOf<Kinds extends Record<string, z.ZodType>>(kinds: Kinds): z.ZodType<z.output<Kinds[keyof Kinds]>> {
  return z.looseObject({}).transform((value, context) => {
    const result = Object.entries(kinds)
      .find(([key]) => key in value)?.[1]
      .safeParse(value, PLAIN_WORDING)
    if (result?.success) return result.data as z.output<Kinds[keyof Kinds]>
    const issues = result?.error.issues ?? [{ path: [], message: `Expected one of ${Object.keys(kinds).join(', ')}` }]
    for (const { path, message } of issues) context.addIssue({ code: 'custom', path, message })
    return z.NEVER
  })
}

const scope = z.strictObject({
  dialog: text.optional(),
  region: text.optional(),
  row: text.optional(),
  first: z.boolean().optional(),
})
export type Scope = z.output<typeof scope>

export const CLICKABLE_ROLES = ['button', 'link', 'tab', 'menuitem', 'radio', 'checkbox', 'switch', 'option'] as const

const fileName = text.pipe(
  z
    .string()
    .max(200)
    .regex(/^(?!\.+$)[^/\\\0]+$/, 'Expected a file name without a folder'),
)
const upload = scope.extend({
  upload: z.preprocess((names) => [names].flat(), z.array(fileName).min(1).max(10)),
  content: z.enum(['clean', 'virus', 'empty']).default('clean'),
  size: byteSize.optional(),
  png: z
    .string()
    .regex(/^[1-9]\d{0,3}x[1-9]\d{0,3}$/, 'Expected pixels such as 300x200')
    .optional(),
})
export type UploadStep = z.output<typeof upload>

const expectations = {
  see: scope.extend({ see: text }),
  notSee: scope.extend({ notSee: text }),
  url: z.strictObject({ url: portalPath }),
  mail: z.strictObject({ mail: text, to: email.optional() }),
  downloaded: z.strictObject({ downloaded: text }),
}

const step = oneOf({
  click: scope.extend({ click: text, role: z.enum(CLICKABLE_ROLES).optional() }),
  fill: scope.extend({ fill: text, with: typed }),
  choose: scope.extend({ choose: text, from: text }),
  upload,
  press: z.strictObject({ press: text }),
  goto: z.strictObject({ goto: portalPath }),
  reload: z.strictObject({ reload: z.literal(true) }),
  openMailLink: z.strictObject({ openMailLink: text }),
  advanceClock: z.strictObject({ advanceClock: duration }),
  addFault: z.strictObject({ addFault: newFault }),
  clearFaults: z.strictObject({ clearFaults: z.literal(true) }),
  setScanner: z.strictObject({ setScanner: scannerSetting }),
  ...expectations,
})
export type Step = z.output<typeof step>

const row = z.record(z.string(), z.json())
const filled = row.refine((columns) => Object.keys(columns).length > 0, 'Expected at least one column')
const dataChange = oneOf({
  update: z.strictObject({ update: text, where: row.default({}), set: filled }),
  insert: z.strictObject({ insert: text, values: filled }),
  delete: z.strictObject({ delete: text, where: row.default({}) }),
})
export type DataChange = z.output<typeof dataChange>

export const scenarioFile = z.strictObject({
  title: text,
  area: text,
  description: text.optional(),
  persona: email.optional(),
  page: portalPath,
  profile: z.enum(PROFILE_NAMES).optional(),
  data: list(dataChange),
  faults: list(newFault),
  scanner: scannerSetting.optional(),
  clock: duration.optional(),
  config: configOverrides.optional(),
  ...someSettings.shape,
  steps: list(step),
  expect: z
    .array(oneOf(expectations))
    .min(1)
    .max(100)
    .refine(
      ([first]) => !first || !('notSee' in first),
      'Start with something that is there: a page that is still empty passes notSee',
    ),
})

export type Scenario = z.output<typeof scenarioFile> & { id: string; file: string }
