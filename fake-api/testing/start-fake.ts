import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { buildApp } from '~fake/app'
import { openWorkbench } from '~workbench/sandboxes/workbench'

/** Making a signing key takes longer than most tests, so a fake that stops leaves its key to the next. */
const spareKeys = []

/** The real fake, without a portal, on a free port. Unless it is given a data folder, it has a temporary one. */
export async function startFake(settings = {}) {
  const dataDir = settings.dataDir ?? mkdtempSync(join(tmpdir(), 'workbench-test-'))
  const keyPath = join(dataDir, 'signing-key.pem')
  if (!settings.dataDir && spareKeys.length > 0) writeFileSync(keyPath, spareKeys.pop())
  const workbench = await openWorkbench({ ...settings, dataDir })
  const app = await buildApp(workbench)
  const url = await app.listen({ host: '127.0.0.1', port: 0 })
  workbench.ports = { api: app.server.address().port, portal: 5173 }

  let closing
  /** Leaves the data folder, for a restart. */
  const close = () => (closing ??= app.close().then(() => workbench.sandboxes.close()))
  async function stop() {
    await close()
    if (settings.dataDir) return
    if (existsSync(keyPath)) spareKeys.push(readFileSync(keyPath))
    rmSync(dataDir, { recursive: true, force: true })
  }
  return { url, dataDir, workbench, close, stop }
}
