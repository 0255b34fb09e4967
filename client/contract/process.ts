import * as z from 'zod'
import { processType } from './accounts'
import { ACCOUNTS, acknowledgement, calendarDate, id, instant } from './common'
import { defineApi, STATED_PATH } from './endpoint'
import { alsoNamed, essential } from './marks'
import type { Full, Read } from './read'
import { ACCOUNT_READS, LOG_READS, VIEWER_READS } from './staleness'
import { textOfAtMost } from './text-length'

export const PROCESS_LIMITS = { goal: 1000, title: 60, description: 500, dealCaptains: 5 } as const
const [FIRST_DATE, LAST_DATE] = ['2000-01-01', '2099-12-31']

const WORKSTREAM_TYPES = ['legal', 'operational'] as const

export const workstream = z.object({
  type: essential(z.enum(WORKSTREAM_TYPES)),
  active: z.boolean(),
  title: z.string(),
  description: z.string(),
  startDate: calendarDate.nullable(),
  endDate: calendarDate.nullable(),
})
export type Workstream = Read<typeof workstream>

export const DEFAULT_WORKSTREAMS: Full<typeof workstream>[] = [
  {
    type: 'legal',
    active: true,
    title: 'Legal',
    description: 'Due diligence, the management agreement and the investment guidelines.',
    startDate: null,
    endDate: null,
  },
  {
    type: 'operational',
    active: true,
    title: 'Operational',
    description: 'Custody accounts, settlement instructions, reporting and the transfer of assets.',
    startDate: null,
    endDate: null,
  },
]

const dealCaptain = z.object({
  userId: essential(id),
  fullName: essential(alsoNamed(['contactName', 'name', 'email'], z.string())),
  email: z.string(),
  phone: z.string().nullable(),
  jobTitle: z.string().nullable(),
  base64Avatar: alsoNamed(['avatar'], z.string().nullable()),
})
export type DealCaptain = Read<typeof dealCaptain>

const ongoingProcess = z.object({
  type: alsoNamed(['processType'], processType),
  generalGoal: alsoNamed(['generalGoalDescription'], z.string()),
  workstreams: z.array(workstream),
  dealCaptains: z.array(dealCaptain),
  updatedDate: instant,
})
export type OngoingProcess = Read<typeof ongoingProcess>

/** The day on which the last active workstream ends. Without one there is no target. */
export function targetDate(workstreams: Workstream[]): string | undefined {
  return workstreams
    .flatMap(({ active, endDate }) => (active && endDate ? [endDate] : []))
    .sort()
    .at(-1)
}

const plannedDate = calendarDate
  .refine((date) => date >= FIRST_DATE && date <= LAST_DATE, 'Enter a year from 2000 to 2099')
  .nullable()

const workstreamInput = workstream
  .extend({
    title: textOfAtMost(PROCESS_LIMITS.title),
    description: textOfAtMost(PROCESS_LIMITS.description),
    startDate: plannedDate,
    endDate: plannedDate,
  })
  .superRefine(({ active, title, startDate, endDate }, context) => {
    if (!active) return
    const refuse = (field: string, message: string): void =>
      context.addIssue({ code: 'custom', path: [field], message })
    if (!title) refuse('title', 'Enter a title')
    if (!startDate) refuse('startDate', 'Enter a start date')
    if (!endDate) refuse('endDate', 'Enter an end date')
    else if (startDate && endDate < startDate) refuse('endDate', 'The end date lies before the start date')
  })

export const processInput = z.object({
  type: processType,
  generalGoal: textOfAtMost(PROCESS_LIMITS.goal).min(1, 'Describe the goal'),
  workstreams: z
    .array(workstreamInput)
    .max(WORKSTREAM_TYPES.length)
    .refine((list) => new Set(list.map(({ type }) => type)).size === list.length, 'A workstream is listed twice'),
  /** User ids. */
  dealCaptains: z
    .array(id)
    .max(PROCESS_LIMITS.dealCaptains, `Choose at most ${PROCESS_LIMITS.dealCaptains} deal captains`),
})
export type ProcessInput = z.output<typeof processInput>

export const processApi = defineApi('accounts', {
  getOnboardingTransition: {
    summary: "An account's ongoing process; 404 means that it has none yet",
    method: 'POST',
    path: `${ACCOUNTS}/getOnboardingTransition`,
    access: { kind: 'member', widgets: ['PROCESS'] },
    reads: true,
    provenance: STATED_PATH,
    query: z.object({ activeWorkStreamOnly: z.enum(['true', 'false']).default('false') }),
    body: z.object({ clientId: id }),
    reply: ongoingProcess,
  },
  putOnboardingTransition: {
    summary: "Create or replace an account's ongoing process",
    method: 'PUT',
    path: `${ACCOUNTS}/putOnboardingTransition`,
    access: { kind: 'staff', dealCaptain: true },
    reads: false,
    stales: ['getOnboardingTransition', 'getUser', ...ACCOUNT_READS, ...VIEWER_READS, ...LOG_READS],
    provenance: STATED_PATH,
    body: processInput.extend({ clientId: id }),
    reply: acknowledgement,
  },
})
