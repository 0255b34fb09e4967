import { join } from 'node:path'
import { signIns } from '~db/schema/identity'
import { world } from '~db/schema/world'
import { edited } from '~db/database'
import type { CheckpointInfo } from '~workbench/protocol/tables'
import { stateOf } from '../sandbox-state'
import type { SandboxHandlers } from './handler'

export const checkpointHandlers = {
  listCheckpoints: ({ workbench, sandbox }) => workbench.sandboxes.checkpoints.list(sandbox.id),
  makeCheckpoint({ workbench: { sandboxes }, sandbox }, { name }) {
    sandboxes.makeCheckpoint(sandbox, name)
    sandbox.recorder.changed([{ checkpoint: name }])
    return sandboxes.checkpoints.list(sandbox.id).at(-1) as CheckpointInfo
  },
  deleteCheckpoint({ workbench: { sandboxes }, sandbox: { id } }, { name }) {
    sandboxes.checkpoints.delete(id, sandboxes.checkpoints.get(id, name))
  },
  async listChanges({ workbench, sandbox }, { name }) {
    const { changesSince } = await import('~workbench/tools/checkpoints/changes')
    const { database, blobs } = workbench.sandboxes.checkpoints.get(sandbox.id, name)
    return changesSince(sandbox.db, database, join(blobs.folder, 'compared.sqlite'))
  },
  restoreCheckpoint({ workbench: { sandboxes }, request, sandbox: { id } }, { name }) {
    const { checkpoints } = sandboxes
    const restored = checkpoints.withOrigin(checkpoints.get(id, name), (origin) => sandboxes.reset(id, origin))
    restored.restoredAt = Date.now()
    return stateOf(request, restored)
  },
  forkCheckpoint({ workbench: { sandboxes }, request, sandbox: { id } }, { name }) {
    const checkpoint = sandboxes.checkpoints.get(id, name)
    // The tokens and links of one sandbox are worthless in any other.
    const database = edited(checkpoint.database, (db) => {
      db.delete(signIns).run()
      db.update(world).set({ secret: '' }).run()
    })
    return stateOf(
      request,
      sandboxes.checkpoints.withOrigin({ ...checkpoint, database }, (origin) => sandboxes.create(origin)),
    )
  },
} satisfies Partial<SandboxHandlers>
