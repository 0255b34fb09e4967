/** Texts that several features use. A text that only one uses lives with that feature. */
export const MESSAGES = {
  generic:
    'Something went wrong when retrieving data from the server. Please try again or contact support if the problem persists.',
  loadFailed: 'Something went wrong while retrieving data. Please try again later.',
  unauthorised: 'You are not authorized to view that page',
  unauthorisedRole: 'Your role is not authorized to view that page',
  saveFailed: 'Your changes could not be saved. Try saving again.',
  noDocuments: 'Currently there are no documents to show',
  onlySubmittedDownloads: 'Only submitted documents can be downloaded.',
  requestUpdated: 'Request has been updated',
  requestNotUpdated: 'Your request could not be updated due to an error.',
  notSubmitted: (what: string): string => `Your ${what} could not be submitted due to an error.`,
}
