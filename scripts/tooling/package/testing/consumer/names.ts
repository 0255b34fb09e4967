// Compiled, never run.
import type { NewFault, SandboxClient } from 'client-portal'
import type { WorkbenchFixtures } from 'client-portal/playwright'

declare const { openPortal, runScenario }: WorkbenchFixtures
declare const sandbox: SandboxClient
declare const anyText: string
declare const anyFault: NewFault
const effect = { kind: 'hang' } as const

await sandbox.addFault({ match: { endpoint: 'listDocuments', email: 'client@pension.example' }, effect })
await sandbox.addFault({ match: { endpoint: 'PutObject' }, effect })
await runScenario('upload-malware')

// Strings, and a team's own names, pass.
await sandbox.addFault({ match: { endpoint: anyText, email: anyText }, effect })
await sandbox.addFault(anyFault)
await Promise.all([anyText, 'ours'].map(runScenario))
await runScenario('our-own-journey')
await runScenario('sign-in-status-404')
await sandbox.reset({ scenario: 'Upload-Malware' })
await openPortal({ as: anyText })
await openPortal({ as: 'ben@pension.example' })
await openPortal({ as: '' })
await openPortal({ as: anyText || undefined })
await openPortal({ as: `${anyText}@pension.example` })
await sandbox.reset({ scenario: anyText ? `upload-${anyText}` : undefined })
await runScenario('page-document-store-empty')
for (const endpoint of ['listDocuments', 'PutObject']) await sandbox.addFault({ match: { endpoint }, effect })

// @ts-expect-error A misspelt endpoint.
await sandbox.addFault({ match: { endpoint: 'listDocs' }, effect })
// @ts-expect-error The same, in the journal.
await sandbox.waitForCall({ endpoint: 'listDocumnets' })
// @ts-expect-error A document has no such value.
await sandbox.create.document({ email: 'client@pension.example' })
// @ts-expect-error This call needs a body.
await sandbox.as('client@pension.example').call('getDocumentDetails')
// @ts-expect-error Its reply has no such field.
void (await sandbox.as('client@pension.example').call('listDocuments')).rows
