// What can go wrong while a control saves.
import { endpoints } from '~contract'
import type { Effect } from '~workbench/protocol/faults'
import type { Step } from '~workbench/protocol/scenario/schema'
import { isLeftOut } from '~workbench/protocol/schemas'
import { SHELL_CALLS } from '~workbench/tools/page-states/pages'
import type { Sent } from '../rules/saves'
import { meanwhile, once, release, retry } from './moves'
import type { Option } from './option'
import { switchAccount, switcherIn } from './switching'
import { canUndo, type Walk } from './walk'

const COLLEAGUES = ['admin@assetmanager.example', 'admin.nl@assetmanager.example']
const PAST_THE_TIME_LIMIT: Step = { advanceClock: 60 }
const REFUSAL: Effect = { kind: 'status', status: 500 }
/** Enough to select a row, open its dialog and fill that in. */
const STEPS_TO_A_SAVE = 5

type Attack = (walk: Walk, option: Option, endpoint: string) => Promise<void>

const refusing =
  (...statuses: number[]): Attack =>
  async (walk, option, endpoint) => {
    await walk.take(once(endpoint, { kind: 'status', status: walk.course.dice.any(statuses) ?? 500 }))
    await retry(walk, option)
  }

const losingReply =
  (status: number): Attack =>
  async (walk, option, endpoint) => {
    await walk.take(once(endpoint, { kind: 'fail-after-commit', status }))
    await retry(walk, option)
    // A switch would be switched back.
    if (option.role === 'button') await retry(walk, option)
  }

/** Saves, and takes the same way again with no reload between: in another row, or undoing the choices of a form. */
const savingTwice =
  (effect?: Effect): Attack =>
  async (walk, option, endpoint) => {
    const way = walk.recent.filter(({ at, isShared }) => at === option.at && !isShared).slice(-STEPS_TO_A_SAVE)
    await retry(walk, option, option.role === 'button')
    if (option.submit !== undefined && walk.again(option)) await retry(walk, option)
    for (const step of [...way, option]) {
      const otherRow =
        step.isInRow && walk.course.dice.any(walk.alike(step).filter(({ index }) => index !== step.index))
      const next = otherRow || (walk.again(step) ?? walk.alike(step)[0])
      if (!next || step.href || walk.here.home !== option.at.home) continue
      if (!effect || step !== option) await walk.work(next)
      else {
        await walk.take(once(endpoint, effect))
        await retry(walk, next)
        // There may have been nothing to send, and the fault would meet another save.
        if (!canUndo(walk)) await walk.take({ clearFaults: true })
      }
    }
  }

const cuttingReply: Attack = async (walk, option, endpoint) => {
  await walk.take({ hold: endpoint })
  await retry(walk, option, true)
  await retry(walk, option)
  await release(walk, endpoint, true)
  await retry(walk, option)
}

/** The save is committed, but the page cannot read what has become of it. */
const failingAfterwards: Attack = async (walk, option, endpoint) => {
  await walk.take({ hold: endpoint })
  await retry(walk, option)
  await walk.take({ addFault: { match: { except: [...SHELL_CALLS, endpoint] }, effect: REFUSAL } })
  await release(walk, endpoint)
  await walk.take({ clearFaults: true })
}

const timingOut: Attack = async (walk, option, endpoint) => {
  await walk.take({ hold: endpoint, at: 'request' })
  await retry(walk, option)
  await walk.take(PAST_THE_TIME_LIMIT)
  if (walk.course.dice.chance(0.5)) await retry(walk, option)
  await release(walk, endpoint)
}

const goingOn: Attack = async (walk, option, endpoint) => {
  const { dice } = walk.course
  await walk.take({ hold: endpoint, at: dice.any(['request', 'reply'] as const) })
  await retry(walk, option)
  const switcher = switcherIn(walk)
  await (switcher && dice.chance(0.7) ? switchAccount(walk, switcher) : meanwhile(walk, option.known))
  await release(walk, endpoint)
}

function repeatedBy(colleague: string, { endpoint = '', path, url, body }: Sent): Step {
  const template = endpoints.find(({ name }) => name === endpoint)?.path ?? ''
  const params = new RegExp(`${template.replace(/\{(\w+)\}/g, '(?<$1>[^/]+)')}$`).exec(path)?.groups
  const query = new URL(url).searchParams
  return {
    callAs: colleague,
    call: endpoint,
    params: params && { ...params },
    query: query.size > 0 ? Object.fromEntries(query) : undefined,
    body: body ? (JSON.parse(body) as Record<string, unknown>) : undefined,
  }
}

const comingSecond: Attack = async (walk, option, endpoint) => {
  const commit = walk.course.memory.commits.get(endpoint)
  const colleague = COLLEAGUES.find((email) => email !== walk.visit.referee.sight.user)
  // A hold that the user's call never met would catch the colleague's, and nobody would release it.
  const faults = await walk.visit.sandbox.operations.call('listFaults')
  const isInWait = faults.some(({ match, matched }) => match.endpoint === endpoint && matched === 0)
  const canBeFirst = commit && !isLeftOut(commit.body) && colleague && !isInWait
  await walk.take(canBeFirst ? repeatedBy(colleague, commit) : { advanceClock: 2 * 3600 })
  await retry(walk, option)
}

/** Those that find most come first. */
export const ATTACKS: Attack[] = [
  refusing(500),
  losingReply(500),
  savingTwice(),
  // After a gateway's timeout the portal cannot know the outcome, and so takes another way.
  losingReply(504),
  cuttingReply,
  savingTwice(REFUSAL),
  failingAfterwards,
  goingOn,
  refusing(400, 403, 404, 409),
  timingOut,
  comingSecond,
]
