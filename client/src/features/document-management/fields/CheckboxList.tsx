import { type ReactNode, useId } from 'react'
import type { InputProps } from '~portal/ui/inputs/FieldFrame'
import type { Option } from '~portal/ui/inputs/Options'
import { CheckboxInput } from '~portal/ui/inputs/Toggles'
import { Grid, Muted, Stack } from '~portal/ui/Layout'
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
