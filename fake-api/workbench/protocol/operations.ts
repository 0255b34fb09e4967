// The control API. Its routes, validation, client, command line and OpenAPI document all follow from these two tables.
import * as z from 'zod'
import type { Tokens } from '~fake/identity/tokens'
import { inAnySpelling } from './any-spelling'
import { type AccountChoice, dataChanges, type DataReply } from './data'
import { MAX_REPLY_BYTES } from './faults'
import { harOptions, type HarReport } from './har'
import type { HeldCall } from './held'
import type { OpenApiDocument } from './openapi'
import { flag, gives, givesFile, keepRealData, NOTHING, type Operation, wholeNumber } from './operation'
import type { PortalPage } from './page-states'
import type { RecorderState } from './recorder'
import type { ReplaySetup } from './replay'
import { type Scenario, step } from './scenario/schema'
import {
  clockChange,
  configOverrides,
  type CurrentCode,
  email,
  type Fault,
  type JournalEntry,
  journalQuery,
  type JournalSummary,
  type Mail,
  type NewFault,
  newFault,
  newSandbox,
  type Persona,
  placeQuery,
  type SandboxState,
  type ScannerSetting,
  scannerSetting,
  stepIndex,
  type Verdict,
} from './schemas'
import { sandboxSettings } from './settings'
import { type CheckpointInfo, checkpointName, type RowChange, type Rows, type TableInfo, tableQuery } from './tables'

const STATE = gives<SandboxState>("The sandbox's state")
const RECORDER = gives<RecorderState>('`{isOn, isClosed, start, steps, notes}`')
/** A reply that is sent as a JSON string grows by its escapes. */
const ESCAPED_REPLY_BYTES = 3 * MAX_REPLY_BYTES

const { dialect, network, pool } = sandboxSettings.shape
const sandboxOptions = inAnySpelling(newSandbox)
const scenarioName = z.string().trim().max(200).optional()
const checkpoint = z.strictObject({ name: checkpointName })
const faultId = z.object({ faultId: z.string() })

// prettier-ignore
export const workbenchOperations = {
  getHealth: {
    summary: 'Whether the workbench is ready', method: 'GET', path: '/health', needsNoToken: true,
    reply: gives<{ status: 'ready' | 'unavailable'; message?: string }>('`{status}`, or 503 with the reason while the disk is full or gone'),
  },
  listPersonas: {
    summary: 'The seeded users', method: 'GET', path: '/personas',
    reply: gives<Persona[]>('`[{email, name, description, password}]`'),
  },
  listEndpoints: {
    summary: 'The names that a fault can match', method: 'GET', path: '/endpoints',
    reply: gives<string[]>('The names, sorted'),
  },
  listPages: {
    summary: "The portal's pages", method: 'GET', path: '/pages',
    reply: gives<PortalPage[]>('Each page, with the scenario for each of its states'),
  },
  getPortalOpenApi: {
    summary: "The portal's contract", method: 'GET', path: '/openapi.json',
    reply: gives<OpenApiDocument>('An OpenAPI 3.1 document'),
  },
  getControlOpenApi: {
    summary: 'This API', method: 'GET', path: '/control.openapi.json',
    reply: gives<object>('An OpenAPI 3.1 document'),
  },
  listScenarios: {
    summary: 'The scenarios that can be read', method: 'GET', path: '/scenarios',
    reply: gives<Scenario[]>('The scenarios, each with its `id` and `file`, and without the contents of a `bodyFile`'),
  },
  listScenarioProblems: {
    summary: 'Why the others cannot', method: 'GET', path: '/scenario-problems',
    reply: gives<string[]>('A message for each file'),
  },
  getScenarioSchema: {
    summary: 'The format of a scenario file', method: 'GET', path: '/scenario.schema.json',
    reply: gives<object>('A JSON Schema'),
  },
  getScenario: {
    summary: 'One scenario', method: 'GET', path: '/scenarios/{id}',
    input: z.object({ id: z.string() }),
    reply: gives<Scenario>('The scenario'),
  },
  getScenarioFile: {
    summary: 'The file of an upload step', method: 'GET', path: '/scenarios/{id}/steps/{index}/files/{name}',
    input: z.object({ id: z.string(), index: stepIndex, name: z.string() }),
    reply: givesFile('application/octet-stream', 'The file'),
  },
  listSandboxes: {
    summary: 'All sandboxes', method: 'GET', path: '/sandboxes',
    reply: gives<SandboxState[]>('The state of each'),
  },
  createSandbox: {
    summary: 'Make a sandbox', method: 'POST', path: '/sandboxes', input: sandboxOptions, reply: STATE,
  },
  importSandbox: {
    summary: 'Make a sandbox of a reproduction file', method: 'POST', path: '/sandboxes/import', takesFile: true,
    reply: STATE,
  },
} satisfies Record<string, Operation>

/** Their paths go on from this one. */
export const SANDBOX_PATH = '/sandboxes/{id}'

// prettier-ignore
export const sandboxOperations = {
  getState: { summary: 'Its state', method: 'GET', path: '', reply: STATE },
  delete: { summary: 'Delete it, unless it is `default`', method: 'DELETE', path: '', reply: NOTHING },
  reset: {
    summary: 'Seed it afresh, or put it at the start of a scenario', method: 'POST', path: '/reset',
    input: sandboxOptions, reply: STATE,
  },
  export: {
    summary: 'Save it as a reproduction file, with real data masked', method: 'GET', path: '/export',
    input: placeQuery.extend({ rearm: flag.optional(), keepRealData }),
    reply: givesFile('application/zip', 'The file. User and page default to those of the last tab'),
  },
  import: {
    summary: 'Replace all that is in it by a reproduction file', method: 'POST', path: '/import', takesFile: true,
    reply: STATE,
  },
  markStepDone: {
    summary: "Tick off a step of its scenario in the console", method: 'PUT', path: '/done-steps/{index}',
    input: z.object({ index: stepIndex }), reply: NOTHING,
  },

  listUsers: {
    summary: 'Its users', method: 'GET', path: '/users', reply: gives<string[]>('Their e-mail addresses'),
  },
  listAccounts: {
    summary: 'Its accounts', method: 'GET', path: '/accounts',
    reply: gives<AccountChoice[]>('`[{id, name, visitor}]`, where `visitor` is a user who may open the account'),
  },
  getTokens: {
    summary: 'Sign a user in without a password', method: 'POST', path: '/tokens',
    input: z.strictObject({ email }),
    reply: gives<Tokens>('`{idToken, accessToken, refreshToken}`'),
  },
  listCodes: {
    summary: "Each user's current second-factor code", method: 'GET', path: '/codes',
    reply: gives<CurrentCode[]>('`[{email, factor, code}]`'),
  },
  changeData: {
    summary: 'Make things or change rows, all or none', method: 'POST', path: '/data',
    input: dataChanges, inputName: 'data',
    reply: gives<DataReply>('`{ids, made}`'),
  },
  listMail: {
    summary: 'The mail that it sent', method: 'GET', path: '/mail',
    reply: gives<Mail[]>('`[{to, subject, text, sentAt}]`, newest first'),
  },
  listTables: {
    summary: 'The tables of its database', method: 'GET', path: '/tables',
    reply: gives<Rows<TableInfo>>('`{rows, total}`, with a row `{name, total, columns}` for each table'),
  },
  readTable: {
    summary: 'The rows of a table that match the columns which are given', method: 'GET', path: '/tables/{table}',
    input: tableQuery, reply: gives<Rows>('`{rows, total}`, without secrets'),
  },

  listCheckpoints: {
    summary: 'Its checkpoints', method: 'GET', path: '/checkpoints',
    reply: gives<CheckpointInfo[]>('`[{name, madeAt, bytes}]`, oldest first'),
  },
  makeCheckpoint: {
    summary: 'Remember its data, files, clock, faults and settings', method: 'POST', path: '/checkpoints',
    input: checkpoint, reply: gives<CheckpointInfo>('`{name, madeAt, bytes}`'),
  },
  deleteCheckpoint: {
    summary: 'Forget a checkpoint', method: 'DELETE', path: '/checkpoints/{name}', input: checkpoint, reply: NOTHING,
  },
  listChanges: {
    summary: 'The rows that have changed since a checkpoint', method: 'GET', path: '/checkpoints/{name}/changes',
    input: checkpoint, reply: gives<RowChange[]>('`[{table, kind, before, after}]`'),
  },
  restoreCheckpoint: {
    summary: 'Go back to a checkpoint', method: 'POST', path: '/checkpoints/{name}/restore', input: checkpoint,
    reply: STATE,
  },
  forkCheckpoint: {
    summary: 'Start another sandbox from a checkpoint', method: 'POST', path: '/checkpoints/{name}/fork',
    input: checkpoint, reply: STATE,
  },

  listFaults: { summary: 'Its fault rules', method: 'GET', path: '/faults', reply: gives<Fault[]>('The rules, in order') },
  addFault: {
    summary: 'Add a fault rule', method: 'POST', path: '/faults', input: newFault, maxBodyBytes: ESCAPED_REPLY_BYTES,
    reply: gives<Fault>('The rule, with its `id`'),
  },
  clearFaults: { summary: 'Remove all rules', method: 'DELETE', path: '/faults', reply: NOTHING },
  removeFault: {
    summary: 'Remove one rule', method: 'DELETE', path: '/faults/{faultId}', input: faultId, reply: NOTHING,
  },
  putFaultFirst: {
    summary: 'Move a rule ahead of the others', method: 'POST', path: '/faults/{faultId}/first', input: faultId,
    reply: NOTHING,
  },
  listFiredFaults: {
    summary: "The rules that would bring back the errors on the last tab's page", method: 'GET', path: '/fired-faults',
    reply: gives<NewFault[]>('The rules'),
  },
  listHeld: {
    summary: 'The calls that are held', method: 'GET', path: '/held',
    reply: gives<HeldCall[]>('`[{id, endpoint, email, at, method, path, since, hasCallerLeft}]`, oldest first'),
  },
  release: {
    summary: 'Let a held call go on, or with `drop` cut its connection', method: 'POST', path: '/held/{heldId}/release',
    input: z.strictObject({ heldId: z.string(), drop: z.boolean().optional() }), reply: NOTHING,
  },

  setScanner: {
    summary: 'Set what the malware scanner finds', method: 'PUT', path: '/scanner', input: inAnySpelling(scannerSetting),
    reply: gives<ScannerSetting>('The setting'),
  },
  setDialect: {
    summary: 'Set how tidy the replies are', method: 'PUT', path: '/dialect',
    input: inAnySpelling(z.strictObject({ dialect })), reply: STATE,
  },
  setNetwork: {
    summary: 'Set latency, bandwidth and failures', method: 'PUT', path: '/network', input: network, reply: STATE,
  },
  setPool: {
    summary: "Replace the user pool's options", method: 'PUT', path: '/pool', input: inAnySpelling(pool), reply: STATE,
  },
  overrideConfig: {
    summary: 'Replace top-level keys of `config.json`; null removes one', method: 'PUT', path: '/config',
    input: configOverrides, reply: STATE,
  },
  moveClock: {
    summary: 'Move the clock forward, by some seconds or to a day or an instant', method: 'POST', path: '/clock', input: clockChange,
    reply: gives<{ now: string }>('`{now}`'),
  },

  getJournal: {
    summary: 'The calls that it got', method: 'GET', path: '/journal', input: journalQuery,
    reply: gives<JournalSummary[]>('The calls, newest first, with request and reply unless `brief`; or a HAR file'),
  },
  getJournalEntry: {
    summary: 'One call in full', method: 'GET', path: '/journal/{entryId}', input: z.object({ entryId: wholeNumber }),
    reply: gives<JournalEntry>('The call'),
  },
  clearJournal: { summary: 'Forget the calls', method: 'DELETE', path: '/journal', reply: NOTHING },
  judgeReply: {
    summary: 'How the portal would read a reply, given as text', method: 'POST', path: '/departures',
    input: z.strictObject({ endpoint: z.string().max(100), body: z.string() }), maxBodyBytes: ESCAPED_REPLY_BYTES,
    reply: gives<Verdict>('`{isUsable, gaps, harmless}`'),
  },

  importHar: {
    summary: 'Replay a HAR file', method: 'POST', path: '/har', takesFile: true, input: harOptions,
    reply: gives<HarReport>('`{taken, skipped, start, portalUrl, standIns, notice}`'),
  },
  getReplay: {
    summary: 'The replies from a HAR file or kept from an upstream', method: 'GET', path: '/recording',
    input: z.object({ brief: flag.optional() }),
    reply: gives<ReplaySetup>('`{replies, standIns}`, without long bodies if `brief`'),
  },
  clearReplay: { summary: 'Forget those replies', method: 'DELETE', path: '/recording', reply: NOTHING },
  rewindReplay: {
    summary: 'Give repeated calls their first reply again', method: 'POST', path: '/recording/rewind', reply: NOTHING,
  },
  keepUpstreamReplies: {
    summary: "Replay the upstreams' replies that are in the journal", method: 'POST', path: '/recording/keep-upstream',
    reply: STATE,
  },

  getRecorder: { summary: 'The steps that were recorded', method: 'GET', path: '/recorder', reply: RECORDER },
  switchRecorder: {
    summary: 'Start, stop or continue a recording', method: 'PUT', path: '/recorder',
    input: z.strictObject({ isOn: z.boolean() }), reply: RECORDER,
  },
  discardRecording: { summary: 'Discard the recording', method: 'DELETE', path: '/recorder', reply: NOTHING },
  addRecordedStep: {
    summary: 'Add a step to its end', method: 'POST', path: '/recorder/steps', input: step, reply: RECORDER,
  },
  removeRecordedStep: {
    summary: 'Remove a step of a stopped recording; the first is 0', method: 'DELETE', path: '/recorder/steps/{index}',
    input: z.object({ index: stepIndex }), reply: RECORDER,
  },
  getRecordedScenario: {
    summary: 'The recording as a scenario file', method: 'GET', path: '/recorder/scenario',
    input: z.object({ title: scenarioName, area: scenarioName, keepRealData }),
    reply: givesFile('application/yaml', 'The file'),
  },
} satisfies Record<string, Operation>

export type WorkbenchOperations = typeof workbenchOperations
export type SandboxOperations = typeof sandboxOperations
