import { clientJobs } from './support/client-jobs'

clientJobs({ prepare: () => {}, hasPortfolio: true })
