import { type ReactNode, useId } from 'react'
import type { InputProps } from '../../../ui/inputs/FieldFrame'
import type { Option } from '../../../ui/inputs/Options'
import { CheckboxInput } from '../../../ui/inputs/Toggles'
import { Grid, Muted, Stack } from '../../../ui/Layout'
import styles from './Fields.module.css'

interface CheckboxListProps extends InputProps<string[]> {
  options: Option[]
  minColumn?: number
}

export function CheckboxList({
  label,
  hint,
  error,
  options,
  value,
  onChange,
  focusRef,
  minColumn = 220,
}: CheckboxListProps): ReactNode {
  const notesId = useId()
  return (
    <fieldset className={styles.group} aria-describedby={notesId}>
      <legend>{label}</legend>
      <Stack gap={2}>
        <Grid gap={2} minColumn={minColumn}>
          {options.map((option, index) => (
            <CheckboxInput
              key={option.value}
              label={option.label}
              hint={option.detail}
              focusRef={index === 0 ? focusRef : undefined}
              value={value.includes(option.value)}
              onChange={(isOn) =>
                onChange(isOn ? [...value, option.value] : value.filter((other) => other !== option.value))
              }
            />
          ))}
        </Grid>
        <div id={notesId}>
          <Muted small>{hint}</Muted>
          {error && (
            <p role="alert" className={styles.error}>
              {error}
            </p>
          )}
        </div>
      </Stack>
    </fieldset>
  )
}
