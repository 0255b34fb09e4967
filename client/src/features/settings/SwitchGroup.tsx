import type { ReactNode } from 'react'
import { Card } from '~portal/ui/Card'
import { SwitchInput } from '~portal/ui/inputs/Toggles'
import { Stack } from '~portal/ui/Layout'
import { Loaded, Skeleton } from '~portal/ui/ViewState'
import styles from './SwitchGroup.module.css'
import { type SwitchCalls, useSwitches } from './use-switches'

interface SwitchText<Type> {
  type: Type
  label: string
  hint: string
}

interface SwitchGroupProps<Type extends string> extends SwitchCalls {
  title: string
  main: SwitchText<Type>
  /** These count only while the main switch is on. */
  dependent: SwitchText<Type>[]
}

const SWITCH_HEIGHT = 56

export function SwitchGroup<Type extends string>({
  title,
  main,
  dependent,
  ...calls
}: SwitchGroupProps<Type>): ReactNode {
  const { query, unsent, flip } = useSwitches(calls)
  return (
    <Card title={title}>
      <Loaded query={query} skeleton={<Skeleton height={(dependent.length + 1) * SWITCH_HEIGHT} />}>
        {(saved) => {
          const isOn = (type: Type): boolean => unsent[type] ?? saved[type] === true
          const toSwitch = ({ type, ...text }: SwitchText<Type>): ReactNode => (
            <SwitchInput
              key={type}
              {...text}
              hint={(unsent[type] ?? saved[type]) === null ? 'Your present setting is not known' : text.hint}
              value={isOn(type)}
              onChange={(value) => flip({ type, label: text.label, value })}
              isDisabled={type !== main.type && !isOn(main.type)}
            />
          )
          return (
            <Stack gap={3}>
              <div>{toSwitch(main)}</div>
              <div className={styles.dependent}>{dependent.map(toSwitch)}</div>
            </Stack>
          )
        }}
      </Loaded>
    </Card>
  )
}
