import { Command, InvalidArgumentError, Option } from 'commander'
import { SERVICES } from '~contract/endpoint'
import type { CheckFlags } from '../check/run-check'
import { notBlank } from './flag-values'

function origin(text: string): string {
  const url = URL.parse(text.trim())
  if (!url?.protocol.startsWith('http'))
    throw new InvalidArgumentError('Expected an address such as https://portal.example.')
  return url.origin
}

async function check(flags: CheckFlags): Promise<void> {
  const { runCheck } = await import('../check/run-check')
  if (!(await runCheck(flags))) process.exitCode = 1
}

const ENVIRONMENT = `
The hosts are called as the user in CLIENT_PORTAL_EMAIL and CLIENT_PORTAL_PASSWORD,
or with the ID token in CLIENT_PORTAL_TOKEN.`

export const checkCommand = new Command('check')
  .description('compare the configured hosts, or their OpenAPI document, with the contract')
  .option('--config <file>', "the portal's config.json")
  .addOption(
    new Option('--openapi <file>', 'compare this OpenAPI document, and call no host').conflicts([
      'account',
      'writes',
      'guessedReads',
    ]),
  )
  .option('--account <id>', "the account to use (default: the user's first)", notBlank)
  .addOption(new Option('--service <name>', 'check only this service').choices(SERVICES))
  .option(
    '--origin <url>',
    "the portal's address, for which the hosts must allow CORS",
    origin,
    'http://127.0.0.1:5173',
  )
  .option('--guessed-reads', 'also send the calls that are only guessed to change nothing')
  .option('--writes', 'also run journeys that write, in the test account that --account names')
  .option('--baseline <file>', 'fail on any gap, refusal or skipped call that this file does not accept', notBlank)
  .option('--update-baseline', 'make the baseline accept what this run finds')
  .option('--junit <file>', 'write a JUnit report, with a case for each call', notBlank)
  .option('--json', 'print the findings as JSON')
  .addHelpText('after', ENVIRONMENT)
  .action(check)
