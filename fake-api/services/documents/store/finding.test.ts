import { expect, test } from 'vitest'
import { readZip } from '~fake/storage/read-zip'
import { useFake } from '~fake/testing/harness'

const fake = useFake()
const D = '/csp-doc-management-api/v1'

async function open() {
  const sandbox = await fake.sandbox()
  const admin = await sandbox.as('admin@assetmanager.example')
  const titles = async (query) =>
    (await admin.post(`${D}/documents?${query}`).send({ clientAccountId: 'acc-1001' }).expect(200)).body.documents.map(
      ({ title }) => title,
    )
  const nameFiles = (name) =>
    sandbox
      .db()
      .$client.prepare(
        `update files set name = ? where id in (select fileId from revision_files
           join revisions on revisions.id = revisionId where documentId like 'made-%')`,
      )
      .run(name)
  return { sandbox, admin, titles, nameFiles }
}

test("a search finds a submitted file's name, but not a draft's", async () => {
  const { sandbox, titles, nameFiles } = await open()
  await sandbox.create.request({ id: 'made-1', title: 'Articles', state: 'CLIENT_SUBMITTED' })
  await sandbox.create.request({ id: 'made-2', title: 'Articles, unsent', state: 'CLIENT_SUBMISSION_IN_PROGRESS' })
  nameFiles('Akte NL-QQ-77.pdf')
  expect(await titles('search=articles+nlqq77')).toEqual(['Articles'])
})

test("the category 'Other' has the documents without a category", async () => {
  const { sandbox, titles } = await open()
  await sandbox.create.document({ id: 'made-1', title: 'Unsorted note' })
  await sandbox.changeData([{ delete: 'document_categories', where: { documentId: 'made-1' } }])
  expect(await titles('search=unsorted&categoryId=cat-other')).toEqual(['Unsorted note'])
})

test('a ZIP is named after its account, or else says whose each file is', async () => {
  const { sandbox, admin, nameFiles } = await open()
  for (const [id, accountId] of [
    ['made-1', 'acc-1001'],
    ['made-2', 'acc-1002'],
    ['made-3', 'acc-1001'],
  ])
    await sandbox.create.request({ id, accountId, state: 'CLIENT_SUBMITTED' })
  nameFiles('Deed.pdf')
  const zipOf = async (documentIds) => {
    const response = await fetch((await admin.post(`${D}/documents/download`).send({ documentIds })).body.url)
    const names = []
    for await (const { name } of readZip(Buffer.from(await response.arrayBuffer()))) names.push(name)
    return [response.headers.get('content-disposition'), names]
  }
  expect(await zipOf(['made-1', 'made-2'])).toEqual([
    expect.stringMatching(/Documents \d/),
    ['NLWAT001 Deed.pdf', 'BESCH002 Deed.pdf'],
  ])
  expect(await zipOf(['made-1', 'made-3'])).toEqual([
    expect.stringContaining('Documents NLWAT001 '),
    ['Deed.pdf', 'Deed (2).pdf'],
  ])
})
