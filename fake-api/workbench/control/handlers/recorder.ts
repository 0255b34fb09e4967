import { DEFAULT_NAMES, type RecorderState, scenarioFileName } from '~workbench/protocol/recorder'
import { masksFor } from '~workbench/tools/mask/masks'
import { maskTake } from '~workbench/tools/recorder/mask-take'
import { asFile, type SandboxCall, type SandboxHandlers } from './handler'

function getRecorder({ sandbox }: SandboxCall): RecorderState {
  const { isOn, isClosed, start, steps, notes } = sandbox.recorder.current()
  return { isOn, isClosed, start, steps, notes }
}

export const recorderHandlers = {
  getRecorder,
  switchRecorder(call, { isOn }) {
    const { recorder } = call.sandbox
    if (isOn) recorder.start()
    else recorder.stop()
    if (call.workbench.upstreams) recorder.note('Real hosts answer some calls. A replay needs the same upstreams.')
    return getRecorder(call)
  },
  discardRecording({ sandbox }) {
    sandbox.recorder.take = undefined
  },
  addRecordedStep(call, step) {
    call.sandbox.recorder.add(step, false)
    return getRecorder(call)
  },
  removeRecordedStep(call, { index }) {
    call.sandbox.recorder.remove(index)
    return getRecorder(call)
  },
  async getRecordedScenario({ reply, sandbox }, { title, area, keepRealData }) {
    const { scenarioText } = await import('~workbench/tools/recorder/scenario-text')
    const names = { title: title || DEFAULT_NAMES.title, area: area || DEFAULT_NAMES.area }
    const recorded = sandbox.recorder.current()
    const take = { ...recorded, lastPath: recorded.lastPath ?? sandbox.place.to }
    const isMasked = take.realData.isPresent && !keepRealData
    const text = scenarioText(isMasked ? maskTake(take, await masksFor(sandbox, take)) : take, names)
    return asFile(reply, scenarioFileName(names.title), 'application/yaml; charset=utf-8', text)
  },
} satisfies Partial<SandboxHandlers>
