import type { DataChange } from '~workbench/protocol/data'
import type { Step } from '~workbench/protocol/scenario/schema'
import type { NewFault } from '~workbench/protocol/schemas'
import type { Take } from '~workbench/sandboxes/recorder'
import { maskPlace } from '../mask/calls'
import type { Masks } from '../mask/masks'

const NOTE = 'Texts that may have come from a real host are masked, and a replay will not find them.'

const CONTROL_NAME = /^(click|fill|typeCode|from|dialog|region)$/
/** An endpoint, a key, a setting or a word of the format. */
const OWN_WORD = /^(role|content|png|at|press|hold|held|release|call|called|set[A-Z]\w+)$/

function maskField(key: string, value: unknown, { quoted, name }: Masks): unknown {
  if (OWN_WORD.test(key)) return value
  if (key === 'addFault') return quoted.rule(value as NewFault)
  if (key === 'changeData') return quoted.dataChanges(value as DataChange[])
  if (key === 'goto' || key === 'url') return quoted.address(value as string)
  return (CONTROL_NAME.test(key) ? name : quoted).cells(value)
}

export function maskTake(take: Take, masks: Masks): Take {
  const { quoted } = masks
  const { start, steps, conditions, lastPath, notes } = take
  const masked = {
    start: maskPlace(start, masks),
    steps: steps.map(
      (step) =>
        Object.fromEntries(Object.entries(step).map(([key, value]) => [key, maskField(key, value, masks)])) as Step,
    ),
    conditions: {
      ...conditions,
      data: quoted.dataChanges(conditions.data),
      faults: conditions.faults.map((rule) => quoted.rule(rule)),
    },
    lastPath: lastPath && quoted.address(lastPath),
  }
  const isSame = JSON.stringify(masked) === JSON.stringify({ start, steps, conditions, lastPath })
  return { ...take, ...masked, notes: isSame ? notes : [...notes, NOTE] }
}
