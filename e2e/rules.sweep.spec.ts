import { Stage } from '~scripts/sdk/explorer/stage'
import { expect, test } from '~scripts/sdk/playwright'

// The fake's faults make the real portal say what is not so.

const PROCESS = { as: 'manager@assetmanager.example', to: '/ongoing-process/acc-1001' }
const STORE = { as: 'client@pension.example', to: '/document-store/acc-1001' }
const CONSULTANT = { ...STORE, as: 'multi@consultant.example' }
const HOME = { as: 'admin@assetmanager.example', to: '/admin' }
const REMIND = [{ click: 'Remind Pensioenfonds Waterlinie' }, { click: 'Send reminder', dialog: 'Remind 1 account' }]
const SEND = { click: 'Send summary by e-mail' }

const once = (endpoint, effect) => ({ addFault: { match: { endpoint }, effect, times: 1 } })
const always = (endpoint, effect) => ({ addFault: { match: { endpoint }, effect } })
const replaced = (path, value) => ({ kind: 'patch', operations: [{ op: 'replace', path, value }] })
const titled = (value) => replaced('/documents/0/title', value)
const inTwoAccounts = (title) => [
  always('listDocuments', titled(title)),
  { reload: true },
  { goto: '/document-store/acc-1006' },
]
const REFUSED_AFTER_COMMIT = once('sendSummary', { kind: 'fail-after-commit', status: 400 })

const CASES = {
  'nothing, when a write is sent twice on purpose': [PROCESS, [SEND, SEND], []],
  'nothing, when a write outlasts its time limit': [
    PROCESS,
    [{ hold: 'sendSummary', at: 'request' }, SEND, { advanceClock: 60 }, { release: 'sendSummary' }],
    [],
  ],
  'nothing, when a reload takes away the card that reports an action': [HOME, REMIND, []],
  'nothing, when a batch waits for the answer to a question': [
    HOME,
    [once('sendReminder', { kind: 'drop' }), ...REMIND, ...REMIND],
    [],
  ],
  'nothing, when a reload shows a table as a chart again': [
    { ...STORE, to: '/ldi-tool/acc-1001' },
    [{ click: 'Show as table: Coverage ratio after a change in rates' }],
    [],
  ],
  'nothing, when a reload empties a batch of files': [
    { ...HOME, to: '/add-documents' },
    [{ upload: ['Paper.pdf'], content: 'clean' }],
    [],
  ],
  'nothing, when the page of a document is reloaded while its deletion is answered': [
    { ...HOME, to: '/document-management/doc-10001' },
    [{ click: 'Delete' }, { hold: 'deleteDocuments' }, { click: 'Delete', dialog: 'Delete *' }, { reload: true }],
    [],
  ],
  'nothing, when a row says that it could not be read': [
    { ...HOME, to: '/document-access/doc-10001' },
    [once('listAccountUsers', { kind: 'drop' }), { click: 'House view *', role: 'link' }],
    [],
  ],
  'nothing, when the menu leaves out a count that it could not read': [
    { ...STORE, to: '/legal/acc-1001' },
    [always('getCollateral', { kind: 'status', status: 500 }), { reload: true }],
    [],
  ],
  'nothing, when a reload closes the form that stood in place of a page': [PROCESS, [{ click: 'Edit process' }], []],
  "nothing, when staff search all accounts from one account's page": [
    { ...HOME, to: '/portal-account/acc-1002' },
    [{ click: 'Search the portal' }, { fill: 'Search for', with: 'report' }],
    [],
  ],
  "nothing, when a shared file's name has the code of an account that its reader may not see": [
    { ...HOME, to: '/edit-document/doc-901' },
    [
      { upload: ['BESCH002 Paper.pdf'], content: 'clean' },
      { click: 'Save changes' },
      { goto: '/document-management/doc-901', as: 'admin.nl@assetmanager.example' },
      { see: 'BESCH002 Paper.pdf', first: true },
    ],
    [],
  ],
  'nothing, when the page cannot be read after a save': [
    PROCESS,
    [
      { hold: 'orderRequests' },
      { click: 'Move * down', first: true },
      always('listDocuments', { kind: 'status', status: 500 }),
      { release: 'orderRequests' },
    ],
    [],
  ],
  'nothing, when the outcome of only one row of a batch is known': [
    { ...HOME, to: '/request-tracker' },
    [
      once('sendReminder', { kind: 'status', status: 500 }),
      { click: 'Remind * accounts' },
      { click: 'Send * reminders', dialog: 'Remind *' },
    ],
    [],
  ],
  'nothing, when two accounts hold the same quantity by chance': [
    CONSULTANT,
    [...inTwoAccounts('1,151,400 of 1,151,400'), { clearFaults: true }, { reload: true }],
    [],
  ],
  'no-crash, for a slip': [
    STORE,
    [always('listDocuments', titled('Up NaN%')), { reload: true }],
    [/^no-crash.*Up NaN%/],
  ],
  'true-outcome, for a false success': [
    PROCESS,
    [once('sendSummary', { kind: 'reply', body: {} }), SEND],
    [/^true-outcome.*sendSummary was not committed/],
  ],
  'true-outcome, for a false success in any words': [
    { ...HOME, to: '/portal-account/acc-1001?tab=users' },
    [once('setExternalRole', { kind: 'reply', body: {} }), { click: 'Financial', row: 'client@pension.example' }],
    [/^true-outcome.*now has the.*setExternalRole was not committed/],
  ],
  'true-outcome, for a false failure': [
    PROCESS,
    [REFUSED_AFTER_COMMIT, SEND],
    [/^true-outcome.*sendSummary was committed/],
  ],
  "true-outcome, for a batch's false success": [
    HOME,
    [once('sendReminder', { kind: 'reply', body: {} }), ...REMIND],
    [/^true-outcome.*1 sent.*sendReminder was not committed/],
  ],
  "true-outcome, for a batch's false failure": [
    HOME,
    [once('sendReminder', { kind: 'fail-after-commit', status: 400 }), ...REMIND],
    [/^true-outcome.*1 failed.*sendReminder was committed/],
  ],
  'only-once': [PROCESS, [REFUSED_AFTER_COMMIT, SEND, SEND], [/^true-outcome/, /^only-once.*is in mail twice/]],
  'same-after-reload': [
    STORE,
    [always('listDocuments', titled('Only here')), { reload: true }],
    [/^same-after-reload.*no longer shows.*Only here/],
  ],
  'same-after-reload, for rows in another order': [
    STORE,
    [
      always('listDocuments', {
        kind: 'patch',
        operations: [{ op: 'move', from: '/documents/1', path: '/documents/0' }],
      }),
      { reload: true },
    ],
    [/^same-after-reload.*in another place/],
  ],
  'same-after-reload, for a star': [
    { ...STORE, to: '/funds-overview/acc-1001?tab=all-funds' },
    [always('listWatchlist', replaced('/data', [])), { reload: true }],
    [/^same-after-reload.*no longer shows.*now shows/],
  ],
  "same-after-reload, for a row's radio button": [
    { ...HOME, to: '/portal-account/acc-1001?tab=users' },
    [always('listAccountUsers', replaced('/0/externalRole', 'Financial')), { reload: true }],
    [/^same-after-reload.*no longer shows.*Role/],
  ],
  'same-after-reload, for a count in the menu': [
    { ...STORE, to: '/legal/acc-1001' },
    [always('getRequestTotal', replaced('/awaited', 77)), { reload: true }],
    [/^same-after-reload.*now shows ‘Requests/],
  ],
  'same-after-reload, for a picture': [
    { ...HOME, to: '/portal-account/acc-1001' },
    [
      always('getClientAccount', replaced('/base64Logo', null)),
      { click: 'Add logo' },
      { upload: ['Logo.png'], png: '100x100', content: 'clean' },
      { click: 'Save logo' },
    ],
    [/^same-after-reload.*now shows ‘A picture/],
  ],
  'own-account, for an account that the user may not see': [
    STORE,
    [always('listDocuments', titled('For Fondo Pensione Valdorsa')), { reload: true }],
    [/^own-account.*Valdorsa.*may not see/],
  ],
  "own-account, for another than the header's": [
    CONSULTANT,
    [always('listDocuments', titled('For Stiftung Grünwaldtal')), { reload: true }],
    [/^own-account.*Grünwaldtal.*of another account/],
  ],
  "own-account, for another than the heading's": [
    { ...HOME, to: '/portal-account/acc-1001?tab=documents' },
    [always('listDocuments', titled('For Stiftung Grünwaldtal')), { reload: true }],
    [/^own-account.*Grünwaldtal.*than Pensioenfonds/],
  ],
  "own-account, for another's document among the hits of a search": [
    { as: 'outsider@fondo.example', to: '/dashboard/acc-1003' },
    [
      always('listDocuments', titled('Authorised signatory list')),
      { click: 'Search the portal' },
      { fill: 'Search for', with: 'report' },
    ],
    [/^own-account.*Authorised signatory list.*may not see/],
  ],
  "own-account, for a link to another's document": [
    STORE,
    [always('listDocuments', replaced('/documents/0/documentId', 'req-204')), { reload: true }],
    [/^own-account.*may not see/],
  ],
  'own-account, for two amounts of the account before': [
    CONSULTANT,
    inTwoAccounts('€1,151,400 of €2,345,678'),
    [/^own-account.*1,151,400.*of another account/],
  ],
  'own-account, for a large amount of the account before': [
    CONSULTANT,
    inTwoAccounts('€123,456,789'),
    [/^own-account.*123,456,789.*of another account/],
  ],
}

const breachesOf = ({ breaches }) => breaches.map(({ rule, message }) => `${rule}: ${message}`)

for (const [name, [start, steps, expected]] of Object.entries(CASES))
  test(`the rules report ${name}`, ({ browser, workbench }, testInfo) =>
    new Stage(browser, workbench, testInfo.outputDir, {}).visit(start, async ({ referee }) => {
      // Clearing the fault would change a patched title too.
      const check = expected.length === 0 || name.startsWith('same-after-reload') ? [{ rulesHold: true }] : []
      for (const step of [...steps, ...check]) await referee.take(step)
      expect(breachesOf(referee)).toEqual(expected.map((form) => expect.stringMatching(form)))
    }))

test('the rules report an uncaught error and endless loading, and know only their own names', ({
  browser,
  workbench,
}, testInfo) =>
  new Stage(browser, workbench, testInfo.outputDir, {}).visit(STORE, async ({ page, referee }) => {
    await page.evaluate(() => {
      document.querySelector('main').ariaBusy = 'true'
      setTimeout(() => document.querySelector('nothing').click(), 30_000)
    })
    await referee.take({ settle: true })
    expect(breachesOf(referee)).toEqual([
      expect.stringMatching(/Uncaught error/),
      expect.stringMatching(/goes on loading/),
    ])
    await referee.expect({ rulesHold: 'only-once' })
    await expect(referee.expect({ rulesHold: true })).rejects.toThrow('no-crash: Uncaught error')
    await expect(referee.expect({ rulesHold: 'no-crush' })).rejects.toThrow("Did you mean 'no-crash'")
  }))

test('the rules report a row that outlasts a change of account until the reload', ({ browser, workbench }, testInfo) =>
  new Stage(browser, workbench, testInfo.outputDir, {}).visit(
    { as: 'multi@consultant.example', to: '/legal/acc-1001' },
    async ({ page, referee }) => {
      await page.evaluate(() => document.querySelector('main').insertAdjacentHTML('afterbegin', '<li>Left over</li>'))
      await referee.take({ click: 'Switch: *' })
      await referee.take({ click: 'Stiftung Grünwaldtal *' })
      expect(breachesOf(referee)).toEqual([])
      await referee.take({ rulesHold: true })
      expect(breachesOf(referee)).toContainEqual(expect.stringMatching(/^own-account.*Left over.*than Stiftung/))
    },
  ))

test("the rules report a dialog's progress that never ends", ({ browser, workbench }, testInfo) =>
  new Stage(browser, workbench, testInfo.outputDir, {}).visit(STORE, async ({ page, referee }) => {
    await page.evaluate(() => document.body.insertAdjacentHTML('beforeend', '<p role="dialog"><i role="progressbar">'))
    await referee.take({ settle: true })
    expect(breachesOf(referee)).toEqual([expect.stringMatching(/goes on loading/)])
  }))

test('the rules report a crash page', ({ browser, workbench }, testInfo) =>
  new Stage(browser, workbench, testInfo.outputDir, {}).visit(STORE, async ({ page, referee }) => {
    await page.evaluate(() => Object.defineProperty(Intl.NumberFormat.prototype, 'formatToParts', { value: null }))
    await referee.take({ click: 'Performance', role: 'link' })
    expect(breachesOf(referee)).toContainEqual(expect.stringMatching(/^no-crash.*has crashed/))
  }))

test('the rules do not take a colleague who was refused for the user', ({ browser, workbench }, testInfo) =>
  new Stage(browser, workbench, testInfo.outputDir, {}).visit(STORE, async ({ referee }) => {
    await expect(referee.take({ callAs: 'outsider@fondo.example', call: 'listManagedAccounts' })).rejects.toThrow('403')
    await referee.take({ settle: true })
    expect(referee.sight.user).toBe(STORE.as)
    expect(breachesOf(referee)).toEqual([])
  }))
