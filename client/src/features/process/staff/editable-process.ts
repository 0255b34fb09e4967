import { get } from 'react-hook-form'
import type { ProcessType } from '~contract/accounts'
import {
  DEFAULT_WORKSTREAMS,
  type OngoingProcess,
  processApi,
  type ProcessInput,
  processInput,
} from '~contract/process'
import { write } from '~portal/api/write'
import type { Editable } from '~portal/domain/editing/editable'
import { Obstacle } from '~portal/lib/errors'
import { formatDate } from '~portal/lib/format'
import { ask } from '~portal/lib/questions'
import { PARTLY_READ, requireWhole } from '~portal/lib/require-whole'
import { loadProcess, PROCESS_TYPE_LABELS } from '../use-process'

type Process = OngoingProcess | null

const BLANK: ProcessInput = { type: 'onboarding', generalGoal: '', workstreams: DEFAULT_WORKSTREAMS, dealCaptains: [] }

function workstreamsOf(process: Process): ProcessInput['workstreams'] {
  if (!process) return DEFAULT_WORKSTREAMS
  return DEFAULT_WORKSTREAMS.map((standard) => {
    const read = process.workstreams.find(({ type }) => type === standard.type)
    return read
      ? { ...read, active: read.active === true, title: read.title ?? '', description: read.description ?? '' }
      : { ...standard, active: false }
  })
}

const PARTS = {
  active: { label: 'in use' },
  title: { label: 'title' },
  description: { label: 'description' },
  startDate: { label: 'start date', show: formatDate },
  endDate: { label: 'end date', show: formatDate },
}

/** Each part of a workstream is a field of its own, so that two people can change different parts. */
const WORKSTREAM_FIELDS = DEFAULT_WORKSTREAMS.flatMap(({ title }, index) =>
  Object.entries(PARTS).map(([name, part]) => {
    const path = `workstreams.${index}.${name}`
    const of = (process: Process): unknown => get({ workstreams: workstreamsOf(process) }, path)
    return [path, { ...part, label: `${title} workstream: ${part.label}`, of }] as const
  }),
)

/** The call replaces the whole process, so it must not be made unawares from one that was only partly read. */
async function confirmReplacing({ workstreams, dealCaptains }: OngoingProcess): Promise<void> {
  requireWhole(dealCaptains)
  if (requireWhole(workstreams).some(({ active }) => active === null)) throw new Obstacle(PARTLY_READ)
  if (workstreams.every(({ title, description }) => title !== null && description !== null)) return
  await ask({
    title: 'Replace texts that the server did not send?',
    body: "It left out a workstream's title or description. Saving replaces what it has with what this form shows.",
    answers: { save: 'Save my changes' },
    dismissal: 'Keep editing',
  })
}

export function editableProcess(clientId: string): Editable<Process, ProcessInput> {
  return {
    id: `process ${clientId}`,
    schema: processInput,
    read: () => loadProcess(clientId),
    defaults: BLANK,
    // A type or a goal that was not sent is left open, so that the user has to enter one.
    fields: {
      type: {
        label: 'Type of process',
        of: (process) => (process ?? BLANK).type as ProcessType,
        show: (type) => PROCESS_TYPE_LABELS[type],
      },
      generalGoal: { label: 'Goal', of: (process) => process?.generalGoal ?? '' },
      ...Object.fromEntries(WORKSTREAM_FIELDS),
      dealCaptains: {
        label: 'Deal captains',
        of: (process) => [...(process?.dealCaptains ?? [])].map(({ userId }) => userId),
        show: (id, copies) =>
          copies.flatMap((process) => process?.dealCaptains ?? []).find(({ userId }) => userId === id)?.fullName,
      },
    },
    async write({ merged, latest, evidence }) {
      if (latest) await confirmReplacing(latest)
      const body = { ...merged, clientId }
      return write(processApi.putOnboardingTransition, { body }, evidence, { about: 'Ongoing process' })
    },
    done: 'Overview has been updated',
    failed: "Your input couldn't be saved due to an error. Try saving again.",
  }
}
