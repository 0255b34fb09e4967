import { clientJobs } from './support/client-jobs'

// A host that sends only what is promised, and has no portfolio service.
clientJobs({
  async prepare(sandbox) {
    await sandbox.setDialect('sparse')
    await sandbox.overrideConfig({ portfolioHost: null })
  },
  hasPortfolio: false,
})
