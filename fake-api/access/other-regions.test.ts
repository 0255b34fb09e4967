// Every write of a regional admin on a thing that regions share is refused, or leaves what outsiders read as it was.
import { expect, test } from 'vitest'
import { endpoints } from '~contract'
import { personaId } from '~seeds/personas'
import { samplePng } from '~seeds/samples/png'
import { openWorld } from '~fake/services/documents/management/testing/world'
import { useFake } from '~fake/testing/harness'

const fake = useFake()
const [PENSION, ITALIAN] = ['acc-1001', 'acc-1003']
const [OUTSIDER, MULTI] = ['outsider@fondo.example', 'multi@consultant.example']
const [manager, multi, invited] = ['manager@assetmanager.example', MULTI, 'new@pension.example'].map((email) => ({
  userId: personaId(email),
}))
const [pension, italian] = [{ clientAccountId: PENSION }, { clientAccountId: ITALIAN }]
const processOf = (clientId, dealCaptains) => ({
  clientId,
  type: 'other',
  generalGoal: 'Review',
  workstreams: [],
  dealCaptains,
})

/** They change the caller's own things or one account's. The permissions test keeps them from other accounts. */
// prettier-ignore
const NEVER_SHARED = [
  'reportAuthenticationFailure', 'confirmPasswordUpdate', 'generateLinks', 'generateImageLinks', 'updatePreferences',
  'downloadDocuments', 'downloadFile', 'createSubmission', 'submitDocument', 'removeSavedFiles', 'orderRequests',
  'sendReminder', 'sendSummary', 'requestRevision', 'createRequest', 'updateRequest', 'updateMyFunds',
  'addFundFavourite', 'removeFundFavourite', 'createAccount', 'refreshAccount', 'setAccountLogo', 'updateWidget',
  'updateWidgetByCode',
]

/** Two documents, a manager and two client users are shared by the Dutch and the Italian account. */
async function sharedWorld() {
  const { sandbox, publish, regional, day } = await openWorld(fake)
  const control = await fake.control.sandbox(sandbox.id)
  const [admin, dutchAdmin] = ['admin', 'admin.nl'].map((name) => control.as(`${name}@assetmanager.example`))
  await admin.call('updateAccount', { body: { ...italian, relationshipManagerId: manager.userId } })
  await admin.call('putOnboardingTransition', { body: processOf(ITALIAN, [manager.userId]) })
  await admin.call('updateWidget', { body: { ...italian, widgetCode: 'PROCESS', enabled: true } })
  for (const user of [multi, invited])
    await admin.call('updateUserAccounts', { body: { ...user, clientAccounts: [pension, italian] } })
  await admin.call('setExternalRole', { body: { ...multi, ...italian, externalRole: 'Financial' } })
  // So that a refresh from Salesforce would change something.
  sandbox.db().$client.prepare("update users set phone = '+39 02 5550 100' where id = ?").run(manager.userId)
  const shared = { clientIds: [PENSION, ITALIAN], categoryIds: ['cat-legal'], sendNotifications: true }
  const [current, scheduled] = [await publish(shared), await publish({ ...shared, publicationDate: day(2) })]
  await sandbox.advanceClock(60)

  const [outsider, financial] = [control.as(OUTSIDER), control.as(MULTI)]
  const outsidersRead = async () => ({
    account: await outsider.call('getClientAccount', { body: italian }),
    process: await outsider.call('getOnboardingTransition', { body: { clientId: ITALIAN } }),
    newest: await outsider.call('listDocuments', { query: { sortBy: 'updatedDate', maxItems: 3 }, body: italian }),
    financial: await financial.call('listDocuments', { query: { maxItems: 3 }, body: italian }),
    document: await outsider.call('getDocumentDetails', { body: { documentId: current, clientId: ITALIAN } }),
    scheduled: await admin.call('getDocumentDetails', { body: { documentId: scheduled, clientId: ITALIAN } }),
    settings: [
      await financial.call('getNotifications', { body: multi }),
      await financial.call('getFundNotifications', { body: multi }),
    ],
    picture: await financial.call('getOwnAvatar'),
    log: await admin.call('listUserActions', { body: { ...italian, kind: 'STAFF_CHANGE', maxItems: 3 } }),
    mail: (await sandbox.mail()).filter(({ to }) => to === OUTSIDER),
  })
  return { sandbox, dutchAdmin, outsidersRead, upload: regional.upload, day, current, scheduled }
}

test("a regional admin changes nothing that another region's clients get", async () => {
  const { sandbox, dutchAdmin, outsidersRead, upload, day, current, scheduled } = await sharedWorld()
  const [file, picture] = [await upload('Other.pdf'), await upload('Me.png', samplePng(16, 16))]
  const of = (id, body) => ({ params: { id }, body })
  const request = { title: 'Chart', descriptionWhatAndHow: 'Sign it.', files: [file] }
  // prettier-ignore
  const writes = [
    ...[
      { file }, { title: 'Ours' }, { description: 'Ours' }, { categoryIds: ['cat-legal', 'cat-reports'] }, { categoryIds: [] },
      { importance: 'HIGH' }, { isUrgent: true }, { isSensitive: true }, { publicationDate: day(-1) }, { expirationDate: day(99) },
    ].map((change) => [403, 'updateDocument', of(current, change)]),
    [403, 'updateDocument', of(scheduled, { publicationDate: day(0) })],
    [200, 'updateDocument', of(scheduled, { sendNotifications: false })],
    [200, 'updateDocument', of(current, { title: 'Outlook', description: '', categoryIds: ['cat-legal'], clientIds: [PENSION, 'acc-1008'] })],
    [200, 'updateAccessList', of(current, { clientIds: [PENSION], sendNotifications: true })],
    [403, 'updateAccessList', of(current, { clientIds: [PENSION, ITALIAN] })],
    [403, 'updateDocumentCategories', of(current, { categoryIds: ['cat-reports'], clientIdsToUpdate: [PENSION] })],
    [403, 'createDocument', { body: { title: 'Ours', file, clientIds: [PENSION, ITALIAN] } }],
    [403, 'createBulkRequest', { body: { ...request, clientIds: [PENSION, ITALIAN] } }],
    [403, 'createKycTemplate', { body: request }],
    [403, 'updateKycTemplate', of('kyc-1', { title: 'Ours' })],
    [403, 'deleteDocuments', { body: { documentIds: ['kyc-1'] } }],
    [200, 'deleteDocuments', { body: { documentIds: [current] } }],

    ...[manager, multi].flatMap((user) => [
      [403, 'setAvatar', { body: { ...user, uploadKey: picture.key } }],
      [403, 'setNotification', { body: { ...user, type: 'monthlyUpdates', value: false } }],
      [403, 'setFundNotification', { body: { ...user, type: 'fundReports', value: false } }],
      [403, 'refreshUser', { body: user }],
      [403, 'setUserStatus', { body: { ...user, status: 'disable' } }],
      [403, 'deleteUser', { body: user }],
    ]),
    [403, 'resendInvitation', { body: invited }],
    [200, 'setExternalRole', { body: { ...multi, ...pension, externalRole: 'Financial' } }],
    [403, 'setExternalRole', { body: { ...multi, ...italian, externalRole: 'General' } }],
    [200, 'updateAccountUsers', { body: { ...pension, removeUserIds: [invited.userId] } }],
    [200, 'updateUserAccounts', { body: { ...multi, clientAccounts: [] } }],
    [200, 'putOnboardingTransition', { body: processOf(PENSION, []) }],
    [200, 'updateAccount', { body: { ...pension, relationshipManagerId: null } }],
    [403, 'updateAccount', { body: { ...pension, region: 'IT' } }],
    [200, 'deleteAccount', { body: { ...pension, deleteAccount: true } }],
  ]
  const covered = new Set([...NEVER_SHARED, ...writes.map(([, name]) => name)])
  expect(endpoints.filter(({ reads, name }) => !reads && !covered.has(name)).map(({ name }) => name)).toEqual([])

  const before = await outsidersRead()
  for (const [expected, name, sent] of writes) {
    const status = await dutchAdmin.call(name, sent).then(
      () => 200,
      (error) => error.status ?? error,
    )
    expect([status, await outsidersRead()], `${name} ${JSON.stringify(sent)}`).toEqual([expected, before])
  }
  await sandbox.advanceClock(3 * 86_400)
  const announced = (await sandbox.mail()).filter(({ to, subject }) => to === OUTSIDER && subject.endsWith('Outlook'))
  expect(announced).toHaveLength(2)
})
