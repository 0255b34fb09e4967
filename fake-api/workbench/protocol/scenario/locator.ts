// How a step finds its element. The runner searches by these, and the recorder names by them.

export const CLICKABLE_ROLES = ['button', 'link', 'tab', 'menuitem', 'radio', 'checkbox', 'switch', 'option'] as const
export const DIALOG_ROLES = ['dialog', 'alertdialog'] as const
export const REGION_ROLES = [
  'region',
  'group',
  'radiogroup',
  'form',
  'table',
  'list',
  'navigation',
  'tabpanel',
  'article',
] as const

export const SELECT = '[aria-haspopup="listbox"]:not([tabindex="-1"])'
export const DAY_SEGMENT = '[data-type="day"]'
/** Something is loading, or a file is being sent or scanned. */
export const BUSY = '[aria-busy="true"], [data-pending], [role="progressbar"][aria-label^="Uploading"]'

/** These are random, so a step says `{mailCode}` or `{mailPassword}`, and the runner looks in the mailbox. */
export const MAIL_CODE = /\b\d{6}\b/
export const TEMPORARY_PASSWORD = /\bTmp-[0-9a-f]{10}-7\b/

export const MAX_STEPS = 1000
