import { Check } from 'lucide-react'
import { Fragment, type ReactNode } from 'react'
import { countOf, formatBytes } from '~portal/lib/format'
import { notify } from '~portal/lib/notices'
import { Badge } from '~portal/ui/Badge'
import { Button } from '~portal/ui/Button'
import {
  describeDuration,
  describeFault,
  describeMatch,
  describePool,
  describeScanner,
} from '~workbench/protocol/wording'
import { describeNetwork } from '~workbench/protocol/network'
import type { Scope, Step, UploadStep } from '~workbench/protocol/scenario/schema'
import { actionOf } from '~workbench/protocol/scenario/workbench-steps'
import { control, useChange, useSandbox } from '../control'
import { describeChange } from '../data/describe-change'
import { CodeOf } from '../personas/CodesCard'

const quoted = (text: string): string => `‘${text.replaceAll('*', '…')}’`

function where({ dialog, region, row, first, nth }: Scope): string {
  const places = [
    row && ` in the row with ${quoted(row)}`,
    region && ` under ${quoted(region)}`,
    dialog && ` in the dialog ${quoted(dialog)}`,
    first && ' (the first one)',
    nth && ` (number ${nth} of that name)`,
  ]
  return places.filter(Boolean).join('')
}

function heldCall(endpoint: string, { email, nth }: { email?: string; nth?: number }): string {
  return `${nth ? `held call number ${nth}` : 'the held call'} to ${describeMatch({ endpoint, email })}`
}

function typedValue(value: string): string {
  if (value === '{mailCode}') return 'the code from the mailbox'
  if (value === '{mailPassword}') return 'the temporary password from the mailbox'
  const days = /^\{today([+-]\d+)?\}$/.exec(value)
  if (!days) return quoted(value)
  return days[1]
    ? `the date ${describeDuration(Math.abs(Number(days[1])) * 86_400)} ${days[1].startsWith('-') ? 'ago' : 'from now'}`
    : "today's date"
}

export function sentence(step: Exclude<Step, UploadStep>): string {
  if ('click' in step) return `${step.double ? 'Double-click' : 'Click'} ${quoted(step.click)}${where(step)}`
  if ('fill' in step)
    return `${step.with ? `Type ${typedValue(step.with)} in` : 'Clear'} ${quoted(step.fill)}${where(step)}`
  if ('typeCode' in step) return `Type the current code of ${step.of} in ${quoted(step.typeCode)}${where(step)}`
  if ('choose' in step) return `Choose ${quoted(step.choose)} for ${quoted(step.from)}${where(step)}`
  if ('press' in step) return `Press ${step.press}`
  if ('goto' in step)
    return `Go to ${step.goto}${step.as === undefined ? '' : step.as ? ` as ${step.as}` : ', signed out'}`
  if ('back' in step) return "Press the browser's Back button"
  if ('settle' in step) return 'Wait until nothing is loading'
  if ('reload' in step) return 'Reload the page'
  if ('openMailLink' in step) return `In the mailbox, follow the link in the mail with ${quoted(step.openMailLink)}`
  if ('advanceClock' in step) return `Move the clock on by ${describeDuration(step.advanceClock)}`
  if ('setClock' in step) return `Move the clock to ${step.setClock}`
  if ('hold' in step)
    return `Hold the next ${countOf(step.times ?? 1, step.at === 'request' ? 'request' : 'answer')} of ${describeMatch({ ...step, endpoint: step.hold })}`
  if ('release' in step) return `${step.drop ? 'Cut' : 'Release'} ${heldCall(step.release, step)}`
  if ('callAs' in step) return `As ${step.callAs}, call ${describeMatch({ endpoint: step.call, body: step.body })}`
  if ('held' in step) return `Wait for ${heldCall(step.held, step)}`
  if ('called' in step)
    return `The journal has ${step.count === undefined ? 'a call' : countOf(step.count, 'call')} to ${describeMatch({ ...step, endpoint: step.called })}${step.status === undefined ? '' : `, with status ${step.status}`}`
  if ('rows' in step)
    return `The table ${step.rows} has ${countOf(step.count, 'row')}${step.where ? ` with ${JSON.stringify(step.where)}` : ''}`
  if ('checkpoint' in step) return `Make the checkpoint ${quoted(step.checkpoint)}`
  if ('restore' in step) return `Restore the checkpoint ${quoted(step.restore)}`
  if ('screenshot' in step) return `The page looks like the screenshot ${quoted(step.screenshot)}${where(step)}`
  if ('rulesHold' in step)
    return `Let all calls end, and reload. ${step.rulesHold === true ? 'No rule was broken' : `The rule ${quoted(step.rulesHold)} has held`}`
  if ('changeData' in step) return `Change the data. ${step.changeData.map(describeChange).join('. ')}`
  if ('addFault' in step) return `Add the fault ${quoted(describeFault(step.addFault))}`
  if ('clearFaults' in step) return 'Clear the faults'
  if ('setScanner' in step) return `Set ${quoted(describeScanner(step.setScanner))}`
  if ('setNetwork' in step) return `Set ${quoted(describeNetwork(step.setNetwork) ?? 'Network: perfect')}`
  if ('setDialect' in step) return `Set the dialect to ${step.setDialect}`
  if ('setPool' in step) return `Set ${quoted(describePool(step.setPool) ?? 'User pool: as usual')}`
  if ('see' in step) return `You see ${quoted(step.see)}${where(step)}`
  if ('notSee' in step) return `You do not see ${quoted(step.notSee)}${where(step)}`
  if ('url' in step) return `The address is ${quoted(step.url)}`
  if ('mail' in step)
    return `The mailbox has ${step.count === undefined ? 'a mail' : countOf(step.count, 'mail')}${step.to ? ` to ${step.to}` : ''} with ${quoted(step.mail)}`
  return `The browser saves ${quoted(step.downloaded)}`
}

function Upload({ step, id, index }: { step: UploadStep; id: string; index: number }): ReactNode {
  const traits = [
    { clean: '', virus: 'the harmless EICAR test virus', empty: 'empty' }[step.content],
    step.png && `${step.png} pixels`,
    step.size && formatBytes(step.size),
  ].filter(Boolean)
  return (
    <>
      Download and upload{' '}
      {step.upload.map((name, position) => (
        <Fragment key={name}>
          {position > 0 && ' together with '}
          <a href={control.operations.link('getScenarioFile', { id, index, name })} download>
            {name}
          </a>
        </Fragment>
      ))}
      {traits.length > 0 && ` (${traits.join(', ')})`}
      {where(step)}
    </>
  )
}

export function Instruction({ scenarioId, index, step }: { scenarioId: string; index: number; step: Step }): ReactNode {
  const { state, client } = useSandbox()
  const change = state.scenario === scenarioId ? actionOf(step, client) : undefined
  const isDone = state.doneSteps.includes(index)
  const apply = useChange(async () => {
    // The list of scenarios leaves out the replies that lie in files.
    const { steps } = await control.operations.call('getScenario', { id: scenarioId })
    await actionOf(steps[index] ?? step, client)?.()
    await client.operations.call('markStepDone', { index })
    notify.success('Done. Go on with the next step.')
  })
  if ('upload' in step) return <Upload step={step} id={scenarioId} index={index} />
  return (
    <>
      {sentence(step)} {'typeCode' in step && state.scenario === scenarioId && <CodeOf email={step.of} />}
      {change && isDone && (
        <Badge tone="positive" icon={Check}>
          Done
        </Badge>
      )}
      {change && !isDone && (
        <Button
          variant="quiet"
          aria-label={`Do it: ${sentence(step)}`}
          isPending={apply.isPending}
          onPress={() => apply.run()}
        >
          Do it
        </Button>
      )}
    </>
  )
}
