// Compiled by itself, since the declaration holds for a whole project.
import type { SandboxClient } from 'client-portal'

declare module 'client-portal' {
  interface OwnNames {
    scenario: 'our-own-journey'
    user: 'ben@pension.example'
  }
}
declare const sandbox: SandboxClient

await sandbox.reset({ scenario: 'our-own-journey' })
await sandbox.reset({ scenario: 'upload-malware' })
sandbox.as('ben@pension.example')
// @ts-expect-error Neither built in nor declared.
await sandbox.reset({ scenario: 'something-else' })
// @ts-expect-error Neither a persona nor declared.
sandbox.as('eva@pension.example')
