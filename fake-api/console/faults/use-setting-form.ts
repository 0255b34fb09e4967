import { useEffect } from 'react'
import type { FieldValues, UseFormReturn } from 'react-hook-form'
import type * as z from 'zod'
import { useZodForm } from '~portal/ui/form/use-zod-form'

/** A form for a setting, which follows when a preset, a reset or a scenario changes that setting. */
export function useSettingForm<Values extends FieldValues, Output>(
  schema: z.ZodType<Output, Values>,
  current: NoInfer<Values>,
): UseFormReturn<Values, unknown, Output> {
  const form = useZodForm(schema, current)
  // The state is a new object every second, which must not wipe what is being typed.
  const setting = JSON.stringify(current)
  useEffect(() => form.reset(JSON.parse(setting) as Values), [form, setting])
  return form
}
