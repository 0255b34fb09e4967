import * as z from 'zod'
import { PROFILE_NAMES } from '~seeds/profiles'
import { inAnySpelling } from '../any-spelling'
import { anyJson, stage } from '../faults'
import { moment } from '../moments'
import { configOverrides, email, newFault, pinning, portalPath, scannerSetting } from '../schemas'
import { sandboxSettings, someSettings } from '../settings'
import { dataChanges } from '../data'
import { checkpointName, rowFilter } from '../tables'
import { oneOf, text, typed } from './fields'
import { CLICKABLE_ROLES, MAX_STEPS } from './locator'
import { byteSize, duration } from './quantities'

const scope = z.strictObject({
  dialog: text.optional(),
  region: text.optional(),
  row: text.optional(),
  first: z.boolean().optional(),
  nth: z.int().min(1).optional(),
})
export type Scope = z.output<typeof scope>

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

const count = z.int().min(0).max(1_000_000)
const subsets = newFault.shape.match.pick({ email: true, query: true, body: true })
const heldCall = z.strictObject({ email: email.optional(), nth: z.int().min(1).max(100).optional() })
const fields = z.record(z.string(), anyJson).optional()
const label = text.pipe(
  z.string().regex(/^[\p{L}\d][\p{L}\d _-]{0,79}$/u, 'Expected letters, digits, spaces and hyphens'),
)

const viewport = z
  .string()
  .transform((size) => size.toLowerCase().replace(/\s/g, '').replace(/[×*]/, 'x'))
  .pipe(z.string().regex(/^[1-9]\d{2,3}x[1-9]\d{2,3}$/, 'Expected pixels such as 390x844'))

const expectations = {
  see: scope.extend({ see: text }),
  notSee: scope.extend({ notSee: text }),
  url: z.strictObject({ url: portalPath }),
  mail: z.strictObject({ mail: text, to: email.optional(), count: count.optional() }),
  downloaded: z.strictObject({ downloaded: text }),
  held: heldCall.extend({ held: text }),
  called: subsets.extend({ called: text, status: z.int().min(0).max(599).optional(), count: count.optional() }),
  rows: z.strictObject({ rows: text, where: rowFilter.optional(), count }),
  screenshot: scope.extend({ screenshot: label }),
  rulesHold: z.strictObject({ rulesHold: z.union([z.literal(true), text], 'Expected true or the name of a rule') }),
}

const { dialect, network, pool } = sandboxSettings.shape

export const step = oneOf({
  click: scope.extend({ click: text, role: z.enum(CLICKABLE_ROLES).optional(), double: z.boolean().optional() }),
  fill: scope.extend({ fill: text, with: typed }),
  typeCode: scope.extend({ typeCode: text, of: email }),
  choose: scope.extend({ choose: text, from: text }),
  upload,
  press: z.strictObject({ press: text }),
  goto: z.strictObject({ goto: portalPath, as: email.optional() }),
  back: z.strictObject({ back: z.literal(true) }),
  settle: z.strictObject({ settle: z.literal(true) }),
  reload: z.strictObject({ reload: z.literal(true) }),
  openMailLink: z.strictObject({ openMailLink: text }),
  advanceClock: z.strictObject({ advanceClock: duration }),
  setClock: z.strictObject({ setClock: moment }),
  hold: subsets.extend({ hold: text, at: stage.optional(), times: z.int().min(1).max(100).optional() }),
  release: heldCall.extend({ release: text, drop: z.boolean().optional() }),
  callAs: z.strictObject({ callAs: email, call: text, params: fields, query: fields, body: fields }),
  checkpoint: z.strictObject({ checkpoint: text.pipe(checkpointName) }),
  restore: z.strictObject({ restore: text.pipe(checkpointName) }),
  changeData: z.strictObject({ changeData: dataChanges }),
  addFault: z.strictObject({ addFault: newFault }),
  clearFaults: z.strictObject({ clearFaults: z.literal(true) }),
  setScanner: z.strictObject({ setScanner: inAnySpelling(scannerSetting) }),
  setNetwork: z.strictObject({ setNetwork: network }),
  setDialect: z.strictObject({ setDialect: inAnySpelling(dialect) }),
  setPool: z.strictObject({ setPool: inAnySpelling(pool) }),
  ...expectations,
})
export type Step = z.output<typeof step>

export const scenarioFile = z.strictObject({
  title: text,
  area: text,
  description: text.optional(),
  tags: z.array(label).max(50).optional(),
  persona: email.optional(),
  page: portalPath,
  viewport: viewport.optional(),
  ...pinning.shape,
  profile: z.enum(PROFILE_NAMES).optional(),
  data: dataChanges.default([]),
  faults: z.array(newFault).max(100).default([]),
  scanner: scannerSetting.optional(),
  clock: duration.optional(),
  config: configOverrides.optional(),
  ...someSettings.shape,
  steps: z.array(step).max(MAX_STEPS).default([]),
  expect: z
    .array(oneOf(expectations))
    .min(1)
    .max(100)
    .refine(
      ([first]) => !first || !('notSee' in first),
      'Start with something that is there: a page that is still empty passes notSee',
    ),
})

export type Scenario = z.output<typeof scenarioFile> & {
  id: string
  file: string
  /** Where each of `steps` and then of `expect` starts in the file. A list of scenarios leaves them out. */
  lines?: number[]
}
