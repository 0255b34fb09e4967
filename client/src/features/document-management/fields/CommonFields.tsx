import type { ReactNode } from 'react'
import { useFormContext } from 'react-hook-form'
import { DOCUMENT_LIMITS } from '~contract/document-management'
import { IMPORTANCES } from '~contract/documents'
import { Field } from '~portal/ui/form/Field'
import { RadioInput } from '~portal/ui/inputs/RadioInput'
import { TextInput } from '~portal/ui/inputs/TextInput'
import { CheckboxInput } from '~portal/ui/inputs/Toggles'
import { Loaded, Skeleton } from '~portal/ui/ViewState'
import { IMPORTANCE_LABELS } from '../labels'
import { useCategories } from '../queries'
import { CheckboxList } from './CheckboxList'
import type { CommonValues } from './schemas'

export function TitleField(): ReactNode {
  const { control } = useFormContext<CommonValues>()
  return (
    <Field control={control} name="title">
      {(field) => <TextInput {...field} label="Title" limit={DOCUMENT_LIMITS.title} />}
    </Field>
  )
}

export function CategoriesField({ clientId, isOptional }: { clientId?: string; isOptional?: boolean }): ReactNode {
  const { control } = useFormContext<CommonValues>()
  return (
    <Loaded query={useCategories(clientId)} skeleton={<Skeleton height={140} />}>
      {(categories) => (
        <Field control={control} name="categoryIds">
          {(field) => (
            <CheckboxList
              {...field}
              label={isOptional ? 'Categories (optional)' : 'Categories'}
              hint={`At most ${DOCUMENT_LIMITS.categories}. Users in the financial role see only what has a financial category.`}
              options={categories.map(({ id, categoryName, isFinancial }) => ({
                value: id,
                label: isFinancial ? `${categoryName} (financial)` : categoryName,
              }))}
            />
          )}
        </Field>
      )}
    </Loaded>
  )
}

const IMPORTANCE_OPTIONS = IMPORTANCES.map((value) => ({ value, label: IMPORTANCE_LABELS[value] }))

export function PriorityFields(): ReactNode {
  const { control } = useFormContext<CommonValues>()
  return (
    <>
      <Field control={control} name="importance">
        {(field) => <RadioInput {...field} segmented label="Importance" options={IMPORTANCE_OPTIONS} />}
      </Field>
      <Field control={control} name="isUrgent">
        {(field) => <CheckboxInput {...field} label="Urgent" hint="Asks the client to deal with it first." />}
      </Field>
    </>
  )
}

export function SensitiveField(): ReactNode {
  const { control } = useFormContext<CommonValues>()
  return (
    <Field control={control} name="isSensitive">
      {(field) => (
        <CheckboxInput {...field} label="Sensitive" hint="Marks it as holding personal or confidential data." />
      )}
    </Field>
  )
}

export function NotifyField({
  hint = 'Users who switched document notifications off get none.',
}: {
  hint?: string
}): ReactNode {
  const { control } = useFormContext<CommonValues>()
  return (
    <Field control={control} name="sendNotifications">
      {(field) => (
        <CheckboxInput
          {...field}
          label="Send notifications by e-mail"
          hint={hint}
          isIndeterminate={field.value === null}
        />
      )}
    </Field>
  )
}
