import { bundlePackage } from '~scripts/tooling/package/bundle'
import { spawnWorkbench, temporaryFolder } from '~scripts/testing/serve'

export default async function globalSetup() {
  await bundlePackage()
  const folder = temporaryFolder()
  const workbench = await spawnWorkbench(folder.path)
  process.env.WORKBENCH_URL = workbench.apiUrl
  return async () => {
    await workbench.stop()
    folder.remove()
  }
}
