import { decodeJwt } from 'jose'
import { describe, expect, it } from 'vitest'
import { activity } from '~db/schema/people'
import { CLIENT, PASSWORD, poolClient } from '~fake/identity/testing/pool-client'
import { useFake } from '~fake/testing/harness'

const fake = useFake()

describe('the public reports', () => {
  it('log a failure for a known user, and answer the same for an unknown one', async () => {
    const sandbox = await fake.sandbox()
    sandbox.db().delete(activity).run()
    const report = (email) =>
      sandbox.anonymous
        .post('/csp-accounts-api/v1/post_authentication')
        .send({ email, status: 400, message: 'UserNotFound' })
        .expect(200)
    expect((await report('nobody@pension.example')).body).toEqual((await report(CLIENT)).body)
    expect(sandbox.db().select().from(activity).all()).toMatchObject([{ userEmail: CLIENT, accountId: 'acc-1001' }])
  })

  it('mail the user once after a real change, and cannot renew an expired password', async () => {
    const sandbox = await fake.sandbox()
    const { sdk } = poolClient(sandbox)
    const email = 'expired@pension.example'
    const confirm = () =>
      sandbox.anonymous
        .post('/csp-accounts-api/v1/confirm-update-password')
        .send({ userName: email, status: 200 })
        .expect(200)
    const changedAt = async () => decodeJwt((await sandbox.tokens(email)).idToken)['custom:passwordUpdatedDate']
    const before = await changedAt()
    await confirm()
    expect(await changedAt()).toBe(before)
    await sdk.changePassword({
      AccessToken: (await sandbox.tokens(email)).accessToken,
      PreviousPassword: PASSWORD,
      ProposedPassword: 'Chosen-one-2',
    })
    await confirm()
    await confirm()
    expect((await sandbox.mail()).filter(({ subject }) => subject === 'Your password was changed')).toMatchObject([
      { to: email },
    ])
  })
})
