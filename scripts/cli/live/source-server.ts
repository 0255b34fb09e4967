import { realpathSync } from 'node:fs'
import type { Server } from 'node:http'
import react from '@vitejs/plugin-react'
import { createServer, type ViteDevServer } from 'vite'
import { packagePath } from '~fake/package-path'
import { CONSOLE_ASSETS } from '~workbench/protocol/console-paths'

const SOURCE_FOLDERS = ['client', 'db', 'fake-api', 'seeds'].map(packagePath)

/** One Vite server for the workbench's sources: it gives the console to the browser, and the fake to this process. */
export async function startSourceServer(sockets: Server, allowedHosts: string[]): Promise<ViteDevServer> {
  const vite = await createServer({
    configFile: false,
    root: packagePath('fake-api/console'),
    base: `${CONSOLE_ASSETS}/`,
    cacheDir: packagePath('node_modules/.vite-console'),
    appType: 'custom',
    logLevel: 'warn',
    plugins: [react()],
    resolve: { tsconfigPaths: true },
    optimizeDeps: { entries: ['main.tsx'] },
    server: {
      middlewareMode: true,
      allowedHosts,
      hmr: { server: sockets },
      fs: { allow: [...SOURCE_FOLDERS, realpathSync(packagePath('node_modules'))] },
    },
  })
  vite.watcher.add(SOURCE_FOLDERS)
  return vite
}
