import { LoaderCircle } from 'lucide-react'
import type { ReactNode } from 'react'
import styles from './Spinner.module.css'

export function Spinner({ size = 32 }: { size?: number }): ReactNode {
  return <LoaderCircle size={size} className={styles.spinner} aria-hidden />
}
