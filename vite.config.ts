import { fileURLToPath } from 'node:url'
import react from '@vitejs/plugin-react'
import { defineConfig } from 'vite'

export default defineConfig({
  root: fileURLToPath(new URL('client', import.meta.url)),
  plugins: [react()],
  // amazon-cognito-identity-js reads Node's `global`.
  define: { global: 'globalThis' },
  build: { outDir: '../dist/portal', emptyOutDir: true, assetsInlineLimit: 0 },
})
