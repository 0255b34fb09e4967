import type { ReactNode } from 'react'
import { useFormContext } from 'react-hook-form'
import { DOCUMENT_LIMITS } from '~contract/document-management'
import { Field } from '~portal/ui/form/Field'
import { DateInput } from '~portal/ui/inputs/DateInput'
import { TextInput } from '~portal/ui/inputs/TextInput'
import { Grid } from '~portal/ui/Layout'
import { AccountPicker } from './AccountPicker'
import { CategoriesField, PriorityFields, SensitiveField, TitleField } from './CommonFields'
import type { DocumentValues } from './schemas'

export function DescriptionField(): ReactNode {
  const { control } = useFormContext<DocumentValues>()
  return (
    <Field control={control} name="description">
      {(field) => <TextInput {...field} label="Description (optional)" rows={3} limit={DOCUMENT_LIMITS.description} />}
    </Field>
  )
}

export function MetadataFields(): ReactNode {
  return (
    <>
      <TitleField />
      <DescriptionField />
      <CategoriesField />
    </>
  )
}

export function PublicationFields(): ReactNode {
  const { control } = useFormContext<DocumentValues>()
  return (
    <>
      <Grid>
        <Field control={control} name="publicationDate">
          {(field) => <DateInput {...field} label="Publication date" hint="The first day on which clients see it." />}
        </Field>
        <Field control={control} name="expirationDate">
          {(field) => (
            <DateInput {...field} label="Expiration date (optional)" hint="The last day on which they see it." />
          )}
        </Field>
      </Grid>
      <PriorityFields />
      <SensitiveField />
    </>
  )
}

export function RecipientsField(): ReactNode {
  const { control } = useFormContext<Pick<DocumentValues, 'clientIds'>>()
  return (
    <Field control={control} name="clientIds">
      {(field) => <AccountPicker {...field} />}
    </Field>
  )
}
