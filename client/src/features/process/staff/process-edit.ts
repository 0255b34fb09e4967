import type { ProcessType } from '~contract/accounts'
import { DEFAULT_WORKSTREAMS, type OngoingProcess, type ProcessInput } from '~contract/process'
import { hasValues } from '~portal/domain/editing/merge'
import { reconcile, type Wording } from '~portal/domain/editing/reconcile'
import { formatDate } from '~portal/lib/format'
import { PARTLY_READ, requireWhole } from '~portal/lib/require-whole'
import { PROCESS_TYPE_LABELS } from '../use-process'

/** The call replaces the whole process, so it must not be made from one that was only partly read. */
function requireAllOf({ workstreams, dealCaptains }: OngoingProcess): void {
  requireWhole(dealCaptains)
  if (requireWhole(workstreams).some(({ active }) => active === null)) throw new Error(PARTLY_READ)
}

export function valuesOf(process: OngoingProcess | null): ProcessInput {
  if (!process) return { type: 'onboarding', generalGoal: '', workstreams: DEFAULT_WORKSTREAMS, dealCaptains: [] }
  return {
    // Left open if it is not known, so that the user has to choose.
    type: process.type as ProcessType,
    generalGoal: process.generalGoal ?? '',
    workstreams: DEFAULT_WORKSTREAMS.map((standard) => {
      const read = process.workstreams.find(({ type }) => type === standard.type)
      return read
        ? { ...read, active: read.active === true, title: read.title ?? '', description: read.description ?? '' }
        : { ...standard, active: false }
    }),
    dealCaptains: process.dealCaptains.map(({ userId }) => userId),
  }
}

const WORKSTREAM_WORDING = {
  active: { label: 'in use' },
  title: { label: 'title' },
  description: { label: 'description' },
  startDate: { label: 'start date', show: formatDate },
  endDate: { label: 'end date', show: formatDate },
}

/** Each part of a workstream as a field of its own, so that two people can change different parts. */
function flatten({ workstreams, ...fields }: ProcessInput): Record<string, unknown> {
  const parts = workstreams.flatMap((workstream) =>
    Object.entries(workstream).map(([name, value]) => [`${workstream.type}.${name}`, value] as const),
  )
  return { ...fields, ...Object.fromEntries(parts) }
}

function unflatten(flat: Record<string, unknown>): ProcessInput {
  const workstreams = DEFAULT_WORKSTREAMS.map((standard) =>
    Object.fromEntries(Object.keys(standard).map((name) => [name, flat[`${standard.type}.${name}`]])),
  )
  return {
    type: flat.type,
    generalGoal: flat.generalGoal,
    dealCaptains: flat.dealCaptains,
    workstreams,
  } as ProcessInput
}

function wordingFor(...copies: (OngoingProcess | null)[]): Wording<Record<string, unknown>> {
  const captains = copies.flatMap((process) => process?.dealCaptains ?? [])
  const parts = DEFAULT_WORKSTREAMS.flatMap(({ type, title }) =>
    Object.entries(WORKSTREAM_WORDING).map(
      ([name, part]) => [`${type}.${name}`, { ...part, label: `${title} workstream: ${part.label}` }] as const,
    ),
  )
  return {
    type: { label: 'Type of process', show: (type) => PROCESS_TYPE_LABELS[type as ProcessType] },
    generalGoal: { label: 'Goal' },
    ...Object.fromEntries(parts),
    dealCaptains: { label: 'Deal captains', show: (id) => captains.find(({ userId }) => userId === id)?.fullName },
  }
}

/** The latest process with the user's changes, once they have seen what a colleague changed meanwhile. */
export async function processToSave(
  opened: OngoingProcess | null,
  entered: ProcessInput,
  latest: OngoingProcess | null,
): Promise<ProcessInput> {
  if (latest) requireAllOf(latest)
  const copies = { opened: flatten(valuesOf(opened)), entered: flatten(entered), latest: flatten(valuesOf(latest)) }
  return unflatten((await reconcile(copies, wordingFor(opened, latest))).merged)
}

export function isSavedIn(process: OngoingProcess | null, values: ProcessInput): boolean {
  return process !== null && hasValues(flatten(valuesOf(process)), flatten(values))
}
