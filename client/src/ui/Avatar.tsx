import type { ReactNode } from 'react'
import { initials } from '~portal/lib/format'
import styles from './Avatar.module.css'

/** Decorative: the name must stand beside it. `base64` is a JPEG. */
export function Avatar({
  name,
  base64,
  size = 32,
}: {
  name: string
  base64?: string | null
  size?: number
}): ReactNode {
  const style = { width: size, height: size, fontSize: size * 0.38 }
  if (base64) return <img className={styles.avatar} style={style} src={`data:image/jpeg;base64,${base64}`} alt="" />
  return (
    <span className={styles.avatar} style={style} aria-hidden>
      {initials(name)}
    </span>
  )
}
