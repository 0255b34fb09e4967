import type { Place } from '../../workbench/control/schemas'
import { BADGE_PATH, type LiveSandbox } from '../../workbench/portal/badge-protocol'
import { RECORDER_SCRIPT, type RecorderSummary } from '../../workbench/recorder/recorder-protocol'
import type * as Recorder from '../recorder/page/main'
import { sandboxId } from './tab'

const url = `${BADGE_PATH}/${sandboxId}/recorder`

let recorder: Promise<(summary: RecorderSummary | undefined) => void> | undefined
let wasOpen = false

/** A replay begins with a fresh load of the page, so the recording does too. */
export async function startRecording(): Promise<void> {
  const headers = { 'Content-Type': 'application/json' }
  const reply = await fetch(url, { method: 'PUT', headers, body: '{"isOn":true}' })
  if (!reply.ok) throw new Error(((await reply.json()) as { message: string }).message)
  location.reload()
}

/** Only a page whose sandbox is being recorded loads the recorder. */
export async function followRecorder(sandbox: LiveSandbox, place: () => Place): Promise<void> {
  const tab = { url, reviewUrl: sandbox.reviewUrl, place, wasOpen }
  wasOpen = true
  const load = (): Promise<typeof Recorder> =>
    import(new URL(RECORDER_SCRIPT, location.href).href) as Promise<typeof Recorder>
  if (sandbox.recorder?.isOn) recorder ??= load().then(({ record }) => record(tab))
  const show = await recorder
  show?.(sandbox.recorder)
  if (!sandbox.recorder?.isOn) recorder = undefined
}
