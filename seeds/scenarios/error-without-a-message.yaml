title: A failure that brings no message gets the generic one
area: Errors
persona: client@pension.example
page: /select-client
faults:
  - match: { endpoint: getUserDetails }
    effect: { kind: status, status: 599, message: '' }
    times: 1
steps:
  - see: Something went wrong while retrieving data. Please try again later.
  - see: Something went wrong when retrieving data from the server. Please try again or contact support if the problem persists.
  - click: Try again
expect:
  - see: Pensioenfonds Waterlinie
