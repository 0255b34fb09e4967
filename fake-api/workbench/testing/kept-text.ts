import { readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { readZip } from '~fake/storage/read-zip'

/** A sandbox's reproduction file, HAR file and attached journal, to search for what must not leave. */
export async function exportedText(sandbox, options = {}) {
  const journal = await sandbox.operations.call('getJournal', { masked: true, ...options })
  const parts = [await (await sandbox.exportHar(options)).text(), JSON.stringify(journal)]
  for await (const entry of readZip(Buffer.from(await (await sandbox.export(options)).arrayBuffer())))
    parts.push(await text(await entry.open()))
  return parts.join('\n')
}

/** All that a workbench shows or stores of a sandbox, to search for what must not be there. */
export async function keptText({ control, dataDir }, sandbox) {
  const parts = [await exportedText(sandbox, { keepRealData: true })]
  for (const path of ['', '/journal', '/recording'])
    parts.push(JSON.stringify(await control.send('GET', `/sandboxes/${sandbox.id}${path}`)))
  for (const file of readdirSync(dataDir, { recursive: true, withFileTypes: true }))
    if (file.isFile()) parts.push(readFileSync(join(file.parentPath, file.name), 'latin1'))
  return parts.join('\n')
}
