import type { Place } from '~workbench/protocol/schemas'
import { BADGE_PATH, type LiveSandbox } from '~workbench/protocol/badge'
import { RECORDER_SCRIPT, type RecorderSummary } from '~workbench/protocol/recorder'
import type * as Recorder from '../recorder/page/main'
import { sandboxId } from './tab'

const url = `${BADGE_PATH}/${sandboxId}/recorder`

let recorder: Promise<(summary: RecorderSummary | undefined) => void> | undefined
let wasOpen = false
let endedAt = -Infinity

const load = (): Promise<typeof Recorder> =>
  import(new URL(RECORDER_SCRIPT, location.href).href) as Promise<typeof Recorder>

/** A replay begins with a fresh load of the page, so the recording does too. */
export async function startRecording(): Promise<void> {
  const headers = { 'Content-Type': 'application/json' }
  const reply = await fetch(url, { method: 'PUT', headers, body: '{"isOn":true}' })
  if (!reply.ok) throw new Error(((await reply.json()) as { message: string }).message)
  location.reload()
}

function onEnd(): void {
  recorder = undefined
  endedAt = Date.now()
}

/** Only a page whose sandbox is being recorded loads the recorder. */
export async function followRecorder(sandbox: LiveSandbox, askedAt: number, place: () => Place): Promise<void> {
  // This answer may be from before the user pressed Stop.
  if (askedAt <= endedAt) return
  const tab = { url, reviewUrl: sandbox.reviewUrl, place, wasOpen, onEnd }
  wasOpen = true
  if (sandbox.recorder?.isOn) recorder ??= load().then(({ record }) => record(tab))
  const show = await recorder?.catch(onEnd)
  show?.(sandbox.recorder)
}
