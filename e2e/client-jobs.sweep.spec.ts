import { clientJobs } from './support/client-jobs'

clientJobs({ isBare: true })
