import type { ReactNode } from 'react'
import { Outlet } from 'react-router-dom'
import { Logo } from '../../ui/Logo'
import styles from './LoginLayout.module.css'

export function LoginLayout(): ReactNode {
  return (
    <div className={styles.layout}>
      <header className={styles.brand}>
        <Logo />
      </header>
      <main className={styles.main}>
        <Outlet />
      </main>
    </div>
  )
}
