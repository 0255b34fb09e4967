import { join } from 'node:path'
import type { Browser, BrowserContext, Page } from '@playwright/test'
import type { ControlClient, SandboxClient } from '~workbench/protocol/client'
import type { NewSandbox } from '~workbench/protocol/schemas'
import type { Step } from '~workbench/protocol/scenario/schema'
import { WINDOW } from '~scripts/cli/test/browser'
import { Referee } from '../rules/referee'
import type { Rules } from '../rules/rule'

/** Only a control that cannot be worked takes this long. It ends the walk, and is no finding. */
const ACTION_MS = 15_000

export interface Start {
  /** Undefined for signed out. */
  as?: string
  to: string
}

export interface Trail {
  start: Start
  steps: Step[]
}

export interface Visit {
  page: Page
  sandbox: SandboxClient
  referee: Referee
}

/** Gives each walk and each replay a fresh sandbox and a fresh window, as `test` gives a scenario. */
export class Stage {
  readonly conditions: Pick<NewSandbox, 'dialect' | 'today' | 'badge'>

  constructor(
    private readonly browser: Browser,
    private readonly control: ControlClient,
    private readonly scratch: string,
    private readonly rules: Rules,
    given: Pick<NewSandbox, 'dialect' | 'today'> = {},
  ) {
    // The badge could cover a control.
    this.conditions = { ...given, badge: false }
  }

  /** `meanwhile` may do other things while the window opens and closes. */
  async visit<Result>(
    start: Start,
    use: (visit: Visit) => Promise<Result>,
    meanwhile = <Value>(work: Promise<Value>): Promise<Value> => work,
  ): Promise<Result> {
    const [sandbox, context] = await meanwhile(
      Promise.all([this.control.createSandbox(this.conditions), this.browser.newContext(WINDOW)]),
    )
    try {
      return await use(await meanwhile(this.open(start, sandbox, context)))
    } finally {
      await meanwhile(Promise.all([context.close(), sandbox.delete()]))
    }
  }

  private async open({ as, to }: Start, sandbox: SandboxClient, context: BrowserContext): Promise<Visit> {
    context.setDefaultTimeout(ACTION_MS)
    context.setDefaultNavigationTimeout(4 * ACTION_MS)
    const page = await context.newPage()
    const uploadFolder = join(this.scratch, sandbox.id)
    const run = { page, sandbox, uploadFolder, scenarioId: '', downloads: [], settle: () => Promise.resolve() }
    const referee = await Referee.watch(run, this.rules)
    await page.goto(sandbox.url({ as: as ?? '', to }), { waitUntil: 'commit' })
    await page.waitForURL((url) => !url.href.startsWith(sandbox.portalUrl))
    await referee.begin(as)
    return { page, sandbox, referee }
  }
}
