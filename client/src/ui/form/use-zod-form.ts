import { zodResolver } from '@hookform/resolvers/zod'
import { type DefaultValues, type FieldValues, useForm, type UseFormReturn } from 'react-hook-form'
import type * as z from 'zod'

export function useZodForm<Values extends FieldValues, Output>(
  schema: z.ZodType<Output, Values>,
  defaultValues: NoInfer<Values>,
): UseFormReturn<Values, unknown, Output> {
  return useForm({ resolver: zodResolver(schema), defaultValues: defaultValues as DefaultValues<Values> })
}
