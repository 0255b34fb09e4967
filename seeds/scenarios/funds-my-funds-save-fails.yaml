title: Saving My funds fails once, and the choices are kept
area: Funds
persona: client@pension.example
page: /funds-overview/acc-1001
faults:
  - match: { endpoint: updateMyFunds }
    effect: { kind: status, status: 500 }
    times: 1
steps:
  - click: Edit My Funds
  - click: Remove Global High Yield Fund I
  - click: Save
  - see: Your changes could not be saved. Try saving again.
  - click: Save
expect:
  - see: My Funds are successfully updated
  - notSee: Global High Yield Fund I
