import clsx from 'clsx'
import type { LucideIcon } from 'lucide-react'
import type { ReactNode, Ref } from 'react'
import { Button as AriaButton, type ButtonProps as AriaButtonProps } from 'react-aria-components'
import { Link, type LinkProps } from 'react-router-dom'
import styles from './Button.module.css'
import { Spinner } from './Spinner'

interface Look {
  variant?: 'primary' | 'secondary' | 'quiet' | 'danger'
  icon?: LucideIcon
  className?: string
  children: ReactNode
}

type Behaviour = Omit<AriaButtonProps, 'className' | 'children'> & { ref?: Ref<HTMLButtonElement> }

export function Button({
  variant = 'secondary',
  icon: Icon,
  className,
  children,
  ...props
}: Look & Behaviour): ReactNode {
  return (
    <AriaButton {...props} className={clsx(styles.button, styles[variant], className)}>
      {props.isPending ? <Spinner size={16} /> : Icon && <Icon size={16} aria-hidden />}
      {children}
    </AriaButton>
  )
}

export function ButtonLink({
  variant = 'secondary',
  icon: Icon,
  className,
  children,
  ...props
}: Look & LinkProps): ReactNode {
  return (
    <Link {...props} className={clsx(styles.button, styles[variant], className)}>
      {Icon && <Icon size={16} aria-hidden />}
      {children}
    </Link>
  )
}

interface IconButtonProps extends Behaviour {
  label: string
  icon: LucideIcon
  className?: string
}

export function IconButton({ label, icon: Icon, className, ...props }: IconButtonProps): ReactNode {
  return (
    <AriaButton {...props} aria-label={label} className={clsx(styles.button, styles.icon, className)}>
      {props.isPending ? <Spinner size={16} /> : <Icon size={18} aria-hidden />}
    </AriaButton>
  )
}
