import type { ReactNode } from 'react'
import { useFormState, type UseFormReturn, useWatch } from 'react-hook-form'
import { PROCESS_LIMITS, type ProcessInput } from '~contract/process'
import { Field } from '~portal/ui/form/Field'
import { DateInput } from '~portal/ui/inputs/DateInput'
import { TextInput } from '~portal/ui/inputs/TextInput'
import { CheckboxInput } from '~portal/ui/inputs/Toggles'
import { Grid, Stack } from '~portal/ui/Layout'

const DATES = [
  ['startDate', 'Start date'],
  ['endDate', 'End date'],
] as const

interface WorkstreamFieldsProps {
  form: UseFormReturn<ProcessInput, unknown, ProcessInput>
  index: number
  name: string
}

export function WorkstreamFields({ form, index, name }: WorkstreamFieldsProps): ReactNode {
  const { control } = form
  const path = `workstreams.${index}` as const
  const isActive = useWatch({ control, name: `${path}.active` })
  // What was typed is saved even when the workstream is off, so an error in it must not be hidden.
  const hasError = Boolean(useFormState({ control }).errors.workstreams?.[index])
  // The form checks only the field that changed, but these fields depend on each other.
  const thenRecheck =
    <Value,>(onChange: (value: Value) => void) =>
    (value: Value): void => {
      onChange(value)
      if (hasError) void form.trigger(path)
    }
  const label = `${name} workstream`
  return (
    <div role="group" aria-label={label}>
      <Stack gap={3}>
        <Field control={control} name={`${path}.active`}>
          {(field) => <CheckboxInput {...field} label={label} onChange={thenRecheck(field.onChange)} />}
        </Field>
        {(isActive || hasError) && (
          <>
            <Grid minColumn={200}>
              <Field control={control} name={`${path}.title`}>
                {(field) => <TextInput {...field} label="Title" limit={PROCESS_LIMITS.title} />}
              </Field>
              {DATES.map(([key, dateLabel]) => (
                <Field key={key} control={control} name={`${path}.${key}`}>
                  {(field) => (
                    <DateInput
                      {...field}
                      label={dateLabel}
                      value={field.value ?? ''}
                      onChange={thenRecheck((date: string) => field.onChange(date || null))}
                    />
                  )}
                </Field>
              ))}
            </Grid>
            <Field control={control} name={`${path}.description`}>
              {(field) => <TextInput {...field} label="Description" rows={2} limit={PROCESS_LIMITS.description} />}
            </Field>
          </>
        )}
      </Stack>
    </div>
  )
}
