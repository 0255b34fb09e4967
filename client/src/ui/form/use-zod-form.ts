import { zodResolver } from '@hookform/resolvers/zod'
import { useEffect } from 'react'
import { type DefaultValues, type FieldValues, useForm, type UseFormReturn } from 'react-hook-form'
import type * as z from 'zod'
import { useKeptInput } from '~portal/lib/kept-input'
import { notify } from '~portal/lib/notices'

/** For a password or a code, which is stored nowhere. */
export function useSecretForm<Values extends FieldValues, Output>(
  schema: z.ZodType<Output, Values>,
  defaultValues: NoInfer<Values>,
): UseFormReturn<Values, unknown, Output> {
  return useForm({ resolver: zodResolver(schema), defaultValues: defaultValues as DefaultValues<Values> })
}

/** What the user changed in it outlasts a sign-in that is cut short. A page's forms are told apart by their fields. */
export function useZodForm<Values extends FieldValues, Output>(
  schema: z.ZodType<Output, Values>,
  defaultValues: NoInfer<Values>,
): UseFormReturn<Values, unknown, Output> {
  const form = useSecretForm(schema, defaultValues)
  const kept = useKeptInput(Object.keys(defaultValues).join(), () => {
    const changes = Object.entries(form.getValues()).filter(
      ([name, value]) => JSON.stringify(value) !== JSON.stringify(form.formState.defaultValues?.[name]),
    )
    return changes.length > 0 ? Object.fromEntries(changes) : undefined
  })
  useEffect(() => {
    if (!kept) return
    form.reset({ ...form.getValues(), ...kept }, { keepDefaultValues: true })
    notify.info('What you had entered is back. Save it when you are ready.')
  }, [form, kept])
  return form
}
