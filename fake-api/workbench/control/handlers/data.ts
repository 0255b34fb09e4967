import { users } from '~db/schema/people'
import { currentCodes } from '~fake/identity/current-codes'
import { createContext } from '~fake/services/request-context'
import { sendDueMail } from '~fake/services/scheduled-mail'
import { OPEN_PATH, portalUrl } from '~fake/world/addresses'
import { accountChoices } from '~workbench/tools/data/account-choices'
import { tokensFor } from '../sandbox-state'
import type { SandboxHandlers } from './handler'

const PORTAL_LINK = new RegExp(`https?://[^\\s/]+${OPEN_PATH}/\\w+`, 'g')

export const dataHandlers = {
  listUsers: ({ sandbox }) =>
    sandbox.db
      .select({ email: users.email })
      .from(users)
      .orderBy(users.email)
      .all()
      .map(({ email }) => email),
  listAccounts: ({ sandbox }) => accountChoices(sandbox.db),
  getTokens: ({ request, sandbox }, { email }) => tokensFor(request, sandbox, email),
  listCodes: ({ sandbox }) => currentCodes(sandbox),
  listTables: async ({ sandbox }) => (await import('~workbench/tools/data/tables')).listTables(sandbox.db),
  readTable: async ({ sandbox }, query) => (await import('~workbench/tools/data/tables')).readTable(sandbox.db, query),
  async changeData({ workbench, sandbox }, changes) {
    // It brings in the seeds, which a warm start does without.
    const { applyDataChanges } = await import('~workbench/tools/data/apply')
    const room = sandbox.db.$client.memory ? workbench.sandboxes.freeMemoryBytes() : Infinity
    sandbox.realData.writer(sandbox.db).dataChanges(changes)
    const reply = applyDataChanges(sandbox.db, changes, sandbox.clock.now(), 'data', room)
    sandbox.recorder.dataChanged(changes)
    return reply
  },
  async listMail({ request, sandbox }) {
    const context = createContext(request, sandbox)
    await sendDueMail(context)
    // A link must still work after an import, or a restart on another port.
    return context.mail
      .newestFirst()
      .map((mail) => ({ ...mail, text: mail.text.replace(PORTAL_LINK, () => portalUrl(request, sandbox.id)) }))
  },
} satisfies Partial<SandboxHandlers>
