import { Command, Option } from 'commander'
import { type Service, SERVICES } from '~contract/endpoint'

/** A fixed day, so that two prints differ only where the contract does. */
const EXAMPLE_DATA = { profile: 'demo', seed: 1, today: '2026-10-15' } as const

async function printOpenApi({ service, server }: { service?: Service; server: string }): Promise<void> {
  const [{ buildTemplate }, { openApiDocument }] = await Promise.all([
    import('~seeds'),
    import('~workbench/tools/openapi/document'),
  ])
  console.log(JSON.stringify(await openApiDocument(server, buildTemplate(EXAMPLE_DATA), service), null, 2))
}

export const openApiCommand = new Command('openapi')
  .description("print the portal's contract as an OpenAPI 3.1 document")
  .addOption(new Option('--service <name>', 'print only this service').choices(SERVICES))
  .option('--server <url>', 'the host that the document names', 'http://127.0.0.1:4010/s/default')
  .action(printOpenApi)
