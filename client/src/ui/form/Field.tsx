import type { ReactNode } from 'react'
import { type Control, type FieldPath, type FieldPathValue, type FieldValues, useController } from 'react-hook-form'
import type { InputProps } from '../inputs/FieldFrame'

type Binding<Value> = Required<Pick<InputProps<Value>, 'value' | 'onChange' | 'onBlur' | 'name' | 'focusRef'>> & {
  error?: string
}

interface FieldProps<Values extends FieldValues, Name extends FieldPath<Values>, Output> {
  control: Control<Values, unknown, Output>
  name: Name
  children: (binding: Binding<FieldPathValue<Values, Name>>) => ReactNode
}

/** Binds any input to a form: `<Field control={form.control} name="title">{(field) => <TextInput {...field} />}</Field>`. */
export function Field<Values extends FieldValues, Name extends FieldPath<Values>, Output>({
  control,
  name,
  children,
}: FieldProps<Values, Name, Output>): ReactNode {
  const { field, fieldState } = useController({ control, name })
  const { value, onChange, onBlur, ref: focusRef } = field
  return children({ name, value, onChange, onBlur, focusRef, error: fieldState.error?.message })
}
