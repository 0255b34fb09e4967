import { expect, type Page } from '@playwright/test'
import type { SandboxClient } from '~workbench/protocol/client'
import type { Step } from '~workbench/protocol/scenario/schema'
import type { Mail } from '~workbench/protocol/schemas'
import { part, whole, within } from './locate'

/** Longer than the 8 s that a malware scan may take. */
const patiently = expect.configure({ timeout: 15_000 })

export interface Run {
  page: Page
  sandbox: SandboxClient
  scenarioId: string
  downloads: string[]
  uploadFolder: string
  /** The page does nothing more by itself, so a control that is not there will not come. */
  isAtRest?: boolean
  settle: () => Promise<void>
}

async function mailsLike(sandbox: SandboxClient, wanted: RegExp, recipient?: string): Promise<Mail[]> {
  return (await sandbox.mail()).filter(
    ({ to, subject, text }) => (!recipient || to === recipient) && wanted.test(`${subject}\n${text}`),
  )
}

export async function newestMail(sandbox: SandboxClient, wanted: RegExp, to?: string): Promise<Mail | undefined> {
  await patiently.poll(() => mailsLike(sandbox, wanted, to), `a mail that matches ${wanted}`).not.toHaveLength(0)
  return (await mailsLike(sandbox, wanted, to))[0]
}

export async function check({ page, sandbox, scenarioId, downloads, settle }: Run, step: Step): Promise<unknown> {
  // A count that is right while a twin is still on its way proves nothing.
  if ('count' in step && step.count !== undefined) await settle()
  if ('see' in step)
    return patiently(within(page, step).getByText(part(step.see)).filter({ visible: true }).first()).toBeVisible()
  if ('notSee' in step)
    return patiently(within(page, step).getByText(part(step.notSee)).filter({ visible: true })).toHaveCount(0)
  if ('url' in step)
    return patiently(page).toHaveURL(({ pathname, search }) =>
      whole(step.url).test(step.url.includes('?') ? pathname + search : pathname),
    )
  if ('mail' in step)
    return step.count === undefined
      ? newestMail(sandbox, part(step.mail), step.to)
      : patiently.poll(() => mailsLike(sandbox, part(step.mail), step.to)).toHaveLength(step.count)
  if ('downloaded' in step)
    return patiently.poll(() => downloads).toContainEqual(expect.stringMatching(whole(step.downloaded)))
  if ('rows' in step)
    return patiently.poll(async () => (await sandbox.rows(step.rows, step.where)).total).toBe(step.count)
  if ('held' in step) return sandbox.waitForHeld({ endpoint: step.held, email: step.email }, { nth: step.nth })
  if ('called' in step) {
    const { called: endpoint, count, ...filter } = step
    return count === undefined
      ? sandbox.waitForCall({ endpoint, ...filter })
      : sandbox.expectCalls({ endpoint, ...filter }, count)
  }
  if (!('screenshot' in step)) throw new Error('This step is not known.')
  await settle()
  const name = [scenarioId, `${step.screenshot}.png`]
  return step.dialog || step.region || step.row
    ? patiently(within(page, step).nth((step.nth ?? 1) - 1)).toHaveScreenshot(name)
    : patiently(page).toHaveScreenshot(name)
}
