import { describe, expect, it } from 'vitest'
import { personaId } from '~seeds/personas'
import { samplePng } from '~seeds/samples/png'
import { api } from '~contract'
import { callerAs, callsTo, errorNotices, field, front, see, visit } from '~portal/testing/hands'
import { newSandbox, waitFor } from '~portal/testing/pages'
import { ADMIN, CAPTAIN, CLIENT, JOURNEYS, PENSION, publish } from '~portal/testing/write-journeys'

const COLLEAGUE = 'multi@consultant.example'

async function expectTold(...texts) {
  await see('Someone else has changed this meanwhile')
  for (const text of texts) expect(front()).toHaveTextContent(text)
}

describe("a colleague's change is shown before saving, and stays", () => {
  it.each([
    ['the edit form', '/edit-document', [], 'Document has been updated'],
    ['the access list', '/document-access', ['Change recipients'], 'Access list has been updated'],
  ])('a recipient that they removed, in %s', async (_, page, opening, done) => {
    const sandbox = await newSandbox()
    const [id, other] = [await publish(sandbox), await callerAs(sandbox, ADMIN)]
    const { press } = await visit(sandbox, ADMIN, `${page}/${id}`)
    await press(...opening, /ITVAL003/)
    await other(api.updateAccessList, { params: { id }, body: { clientIds: ['acc-1002'] } })
    await press('Save changes')
    await expectTold(/Recipients\s*Removed .*Pensioenfonds/)
    await press('Save my changes')
    await see(done)
    const { portalAccounts } = await other(api.getAccessList, { params: { id } })
    expect(portalAccounts.map(({ id }) => id).sort()).toEqual(['acc-1002', 'acc-1003'])
  })

  it('a widget that they disabled, when a video is picked', async () => {
    const sandbox = await newSandbox()
    const other = await callerAs(sandbox, ADMIN)
    const { press } = await visit(sandbox, ADMIN, `/portal-account/${PENSION}?tab=widgets`)
    await press('Choose the featured video')
    await other(api.updateWidget, { body: { clientAccountId: PENSION, widgetCode: 'VIDEO_CARD', enabled: false } })
    await see('Shown on the account')
    await press(/^Why we rebalance/, /coverage ratio/i, 'Save')
    await expectTold(/Enabled\s*Was yes\s*Is now no/)
    await press('Save my changes')
    await see('The Videos widget has been updated')
    const widgets = await other(api.listAccountWidgets, { body: { clientAccountId: PENSION } })
    expect(widgets.find(({ widgetCode }) => widgetCode === 'VIDEO_CARD')).toMatchObject({
      enabled: false,
      widgetProperty: 'video-coverage-ratio',
    })
  })

  it('the video that they featured, which is named by its title', async () => {
    const sandbox = await newSandbox()
    const other = await callerAs(sandbox, ADMIN)
    const { press } = await visit(sandbox, ADMIN, `/portal-account/${PENSION}?tab=widgets`)
    await see(/Videos.*Why we rebalance/)
    await press('Choose the featured video')
    const body = { clientAccountId: PENSION, widgetCode: 'VIDEO_CARD', widgetProperty: 'video-coverage-ratio' }
    await other(api.updateWidget, { body: { ...body, enabled: true } })
    await press(/^Why we rebalance/, 'Always the newest', 'Save')
    await expectTold(/Was Why we rebalance\s*Is now The coverage ratio in three steps/)
  })

  it('their draft, when a request is submitted', async () => {
    const sandbox = await newSandbox()
    const other = await callerAs(sandbox, COLLEAGUE)
    const { press, upload } = await visit(sandbox, CLIENT, `/document-store/req-101/${PENSION}`)
    await upload('Mine.pdf')
    const body = { clientId: PENSION, files: [await other.upload('Theirs.pdf')], clientComment: 'Page 2 follows' }
    await other(api.submitDocument, { params: { id: 'req-101' }, query: { type: 'draft' }, body })
    await press('Submit')
    await expectTold('Added Theirs.pdf', 'Is now Page 2 follows')
    await press('Keep editing', 'Remove Theirs.pdf', 'Remove')
    await waitFor(() => expect(document.body).not.toHaveTextContent('Theirs.pdf'))
    expect(await field('Comment (optional)')).toHaveValue('Page 2 follows')
    await press('Submit')
    await see(/Submitted versions.*Mine.pdf.*Page 2 follows/)
    expect(document.body).not.toHaveTextContent('Theirs.pdf')
  })

  it('their file, though it has the same name as mine', async () => {
    const sandbox = await newSandbox()
    const other = await callerAs(sandbox, COLLEAGUE)
    const { press, upload } = await visit(sandbox, CLIENT, `/document-store/req-101/${PENSION}`)
    await upload('List.pdf')
    const body = { clientId: PENSION, files: [await other.upload('List.pdf', 'Theirs')] }
    await other(api.submitDocument, { params: { id: 'req-101' }, query: { type: 'draft' }, body })
    await press('Submit')
    await expectTold('Added List.pdf')
  })

  it('a role that they gave, when the same account is linked', async () => {
    const sandbox = await newSandbox()
    const [other, userId] = [await callerAs(sandbox, ADMIN), personaId('none@prospect.example')]
    const { press, fill, user } = await visit(sandbox, ADMIN, `/user/${userId}`)
    await press('Link an account')
    await fill('Portal account', 'NLWAT001')
    await user.tab()
    const clientAccounts = [{ clientAccountId: PENSION, externalRole: 'Financial' }]
    await other(api.updateUserAccounts, { body: { userId, clientAccounts } })
    await press('Link account')
    await see('now has the Financial role, which you would replace with General')
  })

  it('a logo that they set, when the old one is removed', async () => {
    const sandbox = await newSandbox()
    const { to } = JOURNEYS.setAccountLogo
    const other = await callerAs(sandbox, ADMIN)
    const { press } = await visit(sandbox, ADMIN, await to(sandbox))
    const { key } = await other.upload('Theirs.png', samplePng(9, 9))
    await other(api.setAccountLogo, { body: { clientAccountId: PENSION, uploadKey: key } })
    await press('Remove logo', 'Remove', 'Keep this one')
    expect(await callsTo(sandbox, 'setAccountLogo')).toHaveLength(2)
  })

  it('an answer that came in, when its request is deleted', async () => {
    const sandbox = await newSandbox()
    const client = await callerAs(sandbox, CLIENT)
    const { press } = await visit(sandbox, ADMIN, '/document-management/req-101')
    const body = { clientId: PENSION, files: [await client.upload('List.pdf')] }
    await client(api.submitDocument, { params: { id: 'req-101' }, body })
    await press('Delete', 'Delete')
    await see(/worked on this meanwhile.*Submitted/)
    await press('Do not delete')
    await see('List.pdf')
    expect(await callsTo(sandbox, 'deleteDocuments')).toEqual([])
  })

  it('another part of the process', async () => {
    const sandbox = await newSandbox()
    const other = await callerAs(sandbox, ADMIN)
    const read = () => other(api.getOnboardingTransition, { body: { clientId: PENSION } })
    const { press, fill } = await visit(sandbox, CAPTAIN, `/ongoing-process/${PENSION}`)
    await press('Edit process')
    await fill('Goal', 'Mine')
    const { workstreams, type } = await read()
    workstreams[0].title = 'Contracts'
    await other(api.putOnboardingTransition, {
      body: { clientId: PENSION, type, generalGoal: 'Theirs', workstreams, dealCaptains: [personaId(CAPTAIN)] },
    })
    await press('Save')
    await expectTold(
      'saving replaces theirs',
      /Is now Theirs\s*You replace it with Mine/,
      /Legal workstream: title.*Is now Contracts/,
    )
    await press('Save my changes')
    await see('Overview has been updated')
    expect(await read()).toMatchObject({ generalGoal: 'Mine', workstreams })
  })

  it('a request that they moved', async () => {
    const sandbox = await newSandbox()
    const other = await callerAs(sandbox, ADMIN)
    const { press } = await visit(sandbox, CAPTAIN, `/ongoing-process/${PENSION}`)
    await other(api.orderRequests, { body: { clientId: PENSION, documentList: ['req-104', 'req-103'] } })
    await press('Move Authorised signatory list down')
    await see(/Ultimate beneficial.*Authorised signatory.*Standard settlement.*Tax residency/)
  })
})

it('says in words that a colleague has submitted first, and keeps the input', async () => {
  const sandbox = await newSandbox()
  const other = await callerAs(sandbox, COLLEAGUE)
  const { press, upload, fill } = await visit(sandbox, CLIENT, `/document-store/req-101/${PENSION}`)
  await upload('Mine.pdf')
  await other(api.submitDocument, {
    params: { id: 'req-101' },
    body: { clientId: PENSION, files: [await other.upload('Theirs.pdf')] },
  })
  await press('Submit')
  await see('Élodie Marchand did so while you had it open')
  await press('Stay here')
  await see('Mine.pdf')
  await fill('Comment (optional)', 'Late')
  await press('Submit', 'Show what was submitted')
  await see(/Submitted versions.*Theirs.pdf/)
  expect(document.body).not.toHaveTextContent('CLIENT_SUBMITTED')
})

describe('when a colleague was first', () => {
  it('their request for a revision is quoted, and mine stays in its dialog', async () => {
    const sandbox = await newSandbox()
    const { as, to, fill, last } = JOURNEYS.requestRevision
    const hands = await visit(sandbox, as, to)
    await fill(hands)
    const other = await callerAs(sandbox, ADMIN)
    await other(api.requestRevision, { params: { id: 'req-105' }, body: { revisionDescription: 'Sign it.' } })
    await hands.press(last)
    await see("A revision has been asked for meanwhile: 'Sign it.'")
    expect(await field('What needs to change?')).toHaveValue('Page 2 is missing.')
  })

  it('a newer version is not sent back unseen', async () => {
    const sandbox = await newSandbox()
    const { as, to, fill, last } = JOURNEYS.requestRevision
    const hands = await visit(sandbox, as, to)
    await fill(hands)
    const [other, client, params] = [await callerAs(sandbox, ADMIN), await callerAs(sandbox, CLIENT), { id: 'req-105' }]
    await other(api.requestRevision, { params, body: { revisionDescription: 'Sign it.' } })
    await client(api.submitDocument, {
      params,
      body: { clientId: PENSION, files: [await client.upload('Signed.pdf')] },
    })
    await hands.press(last, 'Do not send')
    await see('Signed.pdf')
    expect(await callsTo(sandbox, 'requestRevision')).toHaveLength(1)
  })

  it('a file of a draft that they submitted stays, and the reason is in words', async () => {
    const sandbox = await newSandbox()
    const { press } = await visit(sandbox, CLIENT, `/document-store/req-104/${PENSION}`)
    const other = await callerAs(sandbox, COLLEAGUE)
    await other(api.submitDocument, { params: { id: 'req-104' }, body: { clientId: PENSION, files: [] } })
    await press(/^Remove Standard/, 'Remove')
    await see('Submitted versions')
    expect(errorNotices()).toEqual([expect.stringMatching(/has been submitted meanwhile\.$/)])
  })

  it('an account that they deleted is not called forbidden', async () => {
    const sandbox = await newSandbox()
    const { as, to, fill, last } = JOURNEYS.deleteAccount
    const hands = await visit(sandbox, as, to)
    await fill(hands)
    await (
      await callerAs(sandbox, ADMIN)
    )(api.deleteAccount, { body: { clientAccountId: 'acc-1003', deleteAccount: true } })
    await hands.press(last)
    await see('This account does not exist')
    expect(errorNotices()).toEqual([expect.stringContaining('has been deleted')])
  })

  it('a document that they deleted does not keep the rest of a selection from going', async () => {
    const sandbox = await newSandbox()
    const [first] = [await publish(sandbox, { title: 'Zebra one' }), await publish(sandbox, { title: 'Zebra two' })]
    const { press } = await visit(sandbox, ADMIN, '/document-management?search=Zebra')
    await press('Select Zebra one', 'Select Zebra two')
    await (
      await callerAs(sandbox, ADMIN)
    )(api.deleteDocuments, { body: { documentIds: [first] } })
    await press('Delete', 'Delete')
    await see('Documents successfully deleted')
    await waitFor(() => expect(document.body).not.toHaveTextContent(/Zebra (one|two)/))
  })
})

it("offers to delete one's own draft, but not a colleague's", async () => {
  const sandbox = await newSandbox()
  const body = { clientId: PENSION, title: 'Forecast' }
  const { documentId } = await (
    await callerAs(sandbox, COLLEAGUE)
  )(api.createSubmission, { query: { type: 'draft' }, body })
  for (const [as, isOffered] of [
    [COLLEAGUE, true],
    [CLIENT, false],
  ]) {
    await visit(sandbox, as, `/document-store/${documentId}/${PENSION}`)
    expect(document.body.textContent.includes('Delete draft')).toBe(isOffered)
  }
})
