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
  const { field, fieldState, formState } = useController({ control, name })
  const { value, onBlur, ref: focusRef } = field
  // The values have left, so a change now would look saved without being so. Disabling the input would lose the focus.
  const onChange = formState.isSubmitting ? () => undefined : field.onChange
  return children({ name, value, onChange, onBlur, focusRef, error: fieldState.error?.message })
}
