export const CONSOLE_ASSETS = '/__workbench/console'

export const CONSOLE_PATHS = {
  scenarios: '/',
  pageStates: '/page-states',
  personas: '/personas',
  data: '/data',
  faults: '/faults',
  record: '/record',
  journal: '/journal',
  traffic: '/traffic',
  mailbox: '/mailbox',
  sandboxes: '/sandboxes',
  api: '/api',
} as const
