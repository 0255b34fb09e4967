import type { Control } from '~workbench/protocol/observer'
import type { Known, Sample } from './memory'

/** A control that is on screen now. */
export interface Option extends Sample {
  index: number
  known: Known
  /** The place where it is on screen. */
  at: Known
}

export const isField = ({ kind, role, opensList }: Control): boolean =>
  kind !== 'click' || opensList || ['checkbox', 'radio', 'option', 'switch'].includes(role)

export const isSearch = ({ kind, hints }: Control): boolean => kind === 'text' && /search/i.test(hints)

export const isOverlay = ({ area }: Control): boolean => area === 'dialog' || area === 'popup'
