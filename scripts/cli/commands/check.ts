import { Command, Option } from 'commander'
import { SERVICES } from '~contract/endpoint'
import type { CheckOptions } from '../check/check-hosts'
import { StartupError } from '../startup-error'

const TOKEN_VARIABLE = 'CLIENT_PORTAL_TOKEN'

interface CheckFlags extends CheckOptions {
  config: string
  json: boolean
}

function tokenFromEnvironment(): string {
  const token = (process.env[TOKEN_VARIABLE] ?? '').trim().replace(/^Bearer\s+/i, '')
  if (!token) throw new StartupError(`Set ${TOKEN_VARIABLE} to the ID token of a signed-in user.`)
  if (!/^[\x21-\x7e]+$/.test(token))
    throw new StartupError(`${TOKEN_VARIABLE} is not a token: it holds spaces, line breaks or accented letters.`)
  return token
}

async function check({ config, json, ...options }: CheckFlags): Promise<void> {
  const [{ readConfigFile }, { checkHosts }, { formatReport, hasPassed }] = await Promise.all([
    import('../config-file'),
    import('../check/check-hosts'),
    import('../check/report'),
  ])
  const findings = await checkHosts(await readConfigFile(config), tokenFromEnvironment(), options)
  console.log(json ? JSON.stringify(findings, null, 2) : formatReport(findings))
  if (!hasPassed(findings)) process.exitCode = 1
}

export const checkCommand = new Command('check')
  .description(`compare the replies of the configured hosts with the contract, as the user in ${TOKEN_VARIABLE}`)
  .requiredOption('--config <file>', "the portal's config.json")
  .option('--account <id>', "the account to read (default: the user's first)")
  .addOption(new Option('--service <name>', 'check only this service').choices(SERVICES))
  .option('--guessed-reads', 'also send the calls that are only guessed to change nothing')
  .option('--json', 'print the findings as JSON', false)
  .action(check)
