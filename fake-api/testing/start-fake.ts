import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { buildApp } from '~fake/app'
import { openWorkbench } from '~workbench/sandboxes/workbench'

/** The real fake, without a portal, on a free port and a temporary folder. */
export async function startFake({ seed = 1 } = {}) {
  const dataDir = mkdtempSync(join(tmpdir(), 'workbench-test-'))
  const workbench = await openWorkbench({ dataDir, profile: 'demo', seed })
  const app = await buildApp(workbench)
  const url = await app.listen({ host: '127.0.0.1', port: 0 })
  workbench.ports = { api: app.server.address().port, portal: 5173 }
  const stop = async () => {
    await app.close()
    workbench.sandboxes.close()
    rmSync(dataDir, { recursive: true })
  }
  return { url, workbench, stop }
}
