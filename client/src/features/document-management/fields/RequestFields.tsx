import type { ReactNode } from 'react'
import { useFormContext } from 'react-hook-form'
import { DOCUMENT_LIMITS } from '~contract/document-management'
import { Field } from '~portal/ui/form/Field'
import { TextInput } from '~portal/ui/inputs/TextInput'
import { TitleField } from './CommonFields'
import type { RequestValues } from './schemas'

export function RequestTextFields(): ReactNode {
  const { control } = useFormContext<RequestValues>()
  return (
    <>
      <TitleField />
      <Field control={control} name="descriptionWhatAndHow">
        {(field) => <TextInput {...field} label="What to send, and how" rows={3} limit={DOCUMENT_LIMITS.description} />}
      </Field>
      <Field control={control} name="descriptionWhy">
        {(field) => (
          <TextInput {...field} label="Why we need it (optional)" rows={2} limit={DOCUMENT_LIMITS.description} />
        )}
      </Field>
    </>
  )
}
