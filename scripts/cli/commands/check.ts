import { Command } from 'commander'
import { StartupError } from '../startup-error'

const TOKEN_VARIABLE = 'CLIENT_PORTAL_TOKEN'

interface CheckFlags {
  config: string
  account?: string
  json: boolean
}

function tokenFromEnvironment(): string {
  const token = (process.env[TOKEN_VARIABLE] ?? '').trim().replace(/^Bearer\s+/i, '')
  if (!token) throw new StartupError(`Set ${TOKEN_VARIABLE} to the ID token of a signed-in user.`)
  if (!/^[\x21-\x7e]+$/.test(token))
    throw new StartupError(`${TOKEN_VARIABLE} is not a token: it holds spaces, line breaks or accented letters.`)
  return token
}

async function check({ config, account, json }: CheckFlags): Promise<void> {
  const [{ readConfigFile }, { checkHosts }, { formatReport, hasPassed }] = await Promise.all([
    import('../config-file'),
    import('../check/check-hosts'),
    import('../check/report'),
  ])
  const findings = await checkHosts(await readConfigFile(config), tokenFromEnvironment(), account)
  console.log(json ? JSON.stringify(findings, null, 2) : formatReport(findings))
  if (!hasPassed(findings)) process.exitCode = 1
}

export const checkCommand = new Command('check')
  .description(`compare the replies of the configured hosts with the contract, as the user in ${TOKEN_VARIABLE}`)
  .requiredOption('--config <file>', "the portal's config.json")
  .option('--account <id>', "the account to read (default: the user's first)")
  .option('--json', 'print the findings as JSON', false)
  .action(check)
