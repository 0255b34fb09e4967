import type { ReactNode } from 'react'
import type { Control } from 'react-hook-form'
import { Field } from '~portal/ui/form/Field'
import { TextInput } from '~portal/ui/inputs/TextInput'
import { CheckboxInput } from '~portal/ui/inputs/Toggles'
import { Grid } from '~portal/ui/Layout'
import type { NewFault } from '~workbench/protocol/schemas'
import type { FormField } from '~workbench/protocol/fault-kinds'
import type { EffectKind } from '~workbench/protocol/faults'
import { fieldsOf } from './effect-form'
import type { FaultValues } from './fault-form'
import styles from './EffectFields.module.css'

const ROWS: Partial<Record<FormField['input'], number>> = { headers: 2, json: 5, body: 8 }

interface EffectFieldsProps {
  control: Control<FaultValues, unknown, NewFault>
  kind: EffectKind
}

/** The inputs that the table of kinds lists for one kind. */
export function EffectFields({ control, kind }: EffectFieldsProps): ReactNode {
  const input = ([name, { input, label, hint }]: [string, FormField]): ReactNode => (
    <Field key={`${kind}.${name}`} control={control} name={`effects.${kind}.${name}`}>
      {({ value, ...field }) =>
        typeof value === 'boolean' ? (
          <CheckboxInput {...field} value={value} label={label} />
        ) : (
          <div className={styles.field}>
            <TextInput {...field} value={value} label={label} hint={hint} rows={ROWS[input]} />
          </div>
        )
      }
    </Field>
  )
  const fields = fieldsOf(kind)
  const short = fields.filter(([, field]) => field.input === 'number' || field.input === 'text')
  return (
    <>
      {short.length > 0 && <Grid minColumn={180}>{short.slice(0, 2).map(input)}</Grid>}
      {fields.filter((field) => !short.slice(0, 2).includes(field)).map(input)}
    </>
  )
}
