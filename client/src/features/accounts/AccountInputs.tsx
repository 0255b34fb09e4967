import type { ReactNode } from 'react'
import { useFormContext } from 'react-hook-form'
import type { ManagedAccount } from '~contract/managed-accounts'
import { regionsOf, useViewer } from '~portal/domain/users/viewer'
import { Field } from '~portal/ui/form/Field'
import { ComboInput } from '~portal/ui/inputs/ComboInput'
import { SelectInput } from '~portal/ui/inputs/SelectInput'
import { TextInput } from '~portal/ui/inputs/TextInput'
import { Grid } from '~portal/ui/Layout'
import { type AccountValues, COUNTRY_OPTIONS, managerName, TEXT_FIELDS, useManagers } from './account-form'

/** The fields of an account, inside a `FormProvider`. */
export function AccountInputs({ current }: { current?: ManagedAccount }): ReactNode {
  const { control } = useFormContext<AccountValues>()
  const regions = regionsOf(useViewer()).map((value) => ({ value, label: value }))
  const { managers, all, error } = useManagers()
  // The present manager stays on offer even when they work outside the admin's regions.
  const present = current?.relationshipManagerId
  const names = new Map(present ? [[present, managerName(present, [current], all)]] : [])
  for (const { userId, contactName } of managers) names.set(userId, contactName)
  const nobody = current && present === undefined ? 'Not known' : 'Nobody yet'
  const managerOptions = [{ value: '', label: nobody }, ...[...names].map(([value, label]) => ({ value, label }))]

  return (
    <Grid minColumn={300}>
      {TEXT_FIELDS.map(({ name, ...text }) => (
        <Field key={name} control={control} name={name}>
          {(field) => <TextInput {...field} {...text} autoComplete="off" />}
        </Field>
      ))}
      <Field control={control} name="country">
        {(field) => (
          <ComboInput
            {...field}
            label="Country"
            hint="Decides which insights the client sees"
            options={COUNTRY_OPTIONS}
          />
        )}
      </Field>
      <Field control={control} name="region">
        {(field) => <SelectInput {...field} label="Region" hint="Decides which staff have access" options={regions} />}
      </Field>
      <Field control={control} name="relationshipManagerId">
        {(field) => (
          <SelectInput
            {...field}
            label="Relationship manager"
            hint="Shown to the client as their contact"
            options={managerOptions}
            error={error && 'The internal users could not be loaded.'}
          />
        )}
      </Field>
    </Grid>
  )
}
