// What the observer, a script in the portal's page, tells the rules and the explorer.
import type { Step } from './scenario/schema'

/** A message that has come on screen. */
export interface Told {
  kind: 'success' | 'failure' | 'other'
  text: string
}

interface Pulse {
  /** Of the time that was to pass. Undefined if it all has, with no timer due. */
  leftMs: number | undefined
  told: Told[]
  isBusy: boolean
}

export interface Screen {
  /** Path and query. */
  address: string
  /** Of the whole page, of its header, of its main part and that part's heading, and of the dialog in front. */
  text: string
  header: string
  main: string
  heading: string
  dialog: string
  /** The rows of the main part's tables and lists. */
  records: string[]
  /** Where the links within the portal lead. */
  links: string[]
  /** The first text that a program has let slip, such as 'undefined'. */
  slip?: { text: string; isInShell: boolean }
  hasFailedLoad: boolean
}

export interface Line {
  text: string
  /** The heading of the card that it is in, if there is one. */
  section: string
  /** It is in a table or a list, or is a switch. */
  isRecord: boolean
}

/** What a reload should leave as it is. */
export interface Data {
  /** All of the main part but forms and messages, the state of each switch, and the header's and menu's entries. */
  lines: Line[]
  /** What the user has chosen to look at: filters, tabs, open sections and a form in place of the page. */
  view: string
}

export interface Control {
  kind: 'click' | 'text' | 'date' | 'file'
  role: string
  name: string
  /** The same for controls that do the same, such as those in each row of a table. */
  likeness: string
  /** What sets it apart from those: its row's badges and empty cells, and whether a switch is on. */
  state: string
  isInRow: boolean
  area: 'shell' | 'page' | 'dialog' | 'popup'
  href?: string
  /** The place among all controls of the button that sends its form or confirms its dialog, or -1 if that is disabled. */
  submit?: number
  /** Names the choices that belong together. */
  group?: string
  /** It has a value, or its group has. */
  isSet: boolean
  /** It is the tab, the option or the radio button that is selected. */
  isChosen: boolean
  isInvalid: boolean
  opensList: boolean
  /** Its `type`, `autocomplete`, `inputmode` and `accept`. */
  hints: string
}

export interface Survey {
  controls: Control[]
  canGoBack: boolean
}

export interface Observer {
  takeOverTimers: () => void
  /** Runs the next timer that is due within `ms`, and waits until the page has drawn what came of it. */
  pass: (ms: number) => Promise<Pulse>
  screen: () => Screen
  data: () => Data
  survey: () => Survey
  /** The step that works that control of the last survey. `value` is a text to type or a file's name. */
  stepFor: (index: number, value: string) => Step | undefined
}

export interface Observed {
  workbenchObserver: Observer
}
