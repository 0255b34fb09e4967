import type { ReactNode } from 'react'
import { Tabs as AriaTabs, Tab, TabList, TabPanel } from 'react-aria-components'
import type { Option } from './inputs/Options'
import styles from './Tabs.module.css'

interface TabsProps<Value extends string> {
  label: string
  tabs: readonly Option<Value>[]
  value: Value
  onChange: (value: Value) => void
  /** The selected tab's content. */
  children: ReactNode
}

export function Tabs<Value extends string>({ label, tabs, value, onChange, children }: TabsProps<Value>): ReactNode {
  return (
    <AriaTabs selectedKey={value} onSelectionChange={(key) => onChange(key as Value)} className={styles.tabs}>
      <TabList aria-label={label} className={styles.list}>
        {tabs.map((tab) => (
          <Tab key={tab.value} id={tab.value} className={styles.tab}>
            {tab.label}
          </Tab>
        ))}
      </TabList>
      <TabPanel key={value} id={value}>
        {children}
      </TabPanel>
    </AriaTabs>
  )
}
