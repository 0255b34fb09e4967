/** The error texts that the portal must show word for word. */
const ERRORS = [
  'Please enter your username and password',
  'Please enter your username',
  'Please enter a valid email address',
  'Please enter your password',
  'Please enter your e-mail address',
  'Six digit verification code missing.',
  'The username or password is incorrect',
  'csrf Attack!',
  'No code present in URL.',
  'The request has to contain a valid token',
  'Your request has failed due to a unknown error of the server',
  'Your request has failed due to a temporary failure of the server',
  'New password required!',
  'Something went wrong when retrieving data from the server. Please try again or contact support if the problem persists.',
  'There was an error in loading this page.',
  "We didn't find what you're looking for...",
  'Something went wrong while retrieving data. Please try again later.',
  'You are not authorized to view that page',
  'Your role is not authorized to view that page',
  'Currently there are no documents to show',
  'This fund is active for less than one year, therefore not enough data of its performance is available to show',
  'Your document could not be submitted due to an error.',
  'Your upload could not be submitted due to an error.',
  'An error occurred while uploading the file(s). Please try again',
  'The scanning of the file(s) for malware is taking longer than expected. Please try again',
  'Upload failed',
  'Only one file is allowed',
  "has invalid file type and couldn't be uploaded.",
  "exceeds size limit and couldn't be uploaded.",
  'The file uploaded is empty/corrupted, please upload a valid file.',
  "couldn't be uploaded. Upload a JPG, PNG or GIF smaller than 240x240",
  'The client specific document that you uploaded does not match the mandate code',
  'Only submitted documents can be downloaded.',
  'Your changes could not be saved. Try saving again.',
  'Your request could not be updated due to an error.',
  "Your summary email couldn't be sent. Try sending again",
  "Your input couldn't be saved due to an error. Try saving again.",
  'Unable to update information. User not found in Salesforce.',
  'Add Portal Account failed!',
  'Upload request failed',
]

/** The same for what went well. */
const SUCCESSES = [
  'Uploaded successfully',
  'Documents successfully deleted',
  'Request has been updated',
  'Summary has been emailed to client',
  'Overview has been updated',
  'Portal Account Deleted.',
  'My Funds are successfully updated',
  'Preferences are successfully updated',
  "Added to 'fund watchlist'",
  "Removed from 'fund watchlist'",
  'Password successfully changed!',
]

export const MESSAGES = [...ERRORS, ...SUCCESSES]

/** One message can be the start of another, and must not be counted for it. */
export function messagesIn(text: string): string[] {
  const found = MESSAGES.filter((message) => text.includes(message))
  return found.filter((message) => !found.some((other) => other !== message && other.includes(message)))
}
