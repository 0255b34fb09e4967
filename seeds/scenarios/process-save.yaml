title: Saving a process fails, then succeeds
area: Process
description: The form keeps its input after the failure.
persona: manager@assetmanager.example
page: /ongoing-process/acc-1001
faults:
  - match: { endpoint: putOnboardingTransition }
    effect: { kind: status, status: 500 }
    times: 1
steps:
  - click: Edit process
  - fill: Goal
    with: Move to the new custodian.
  - click: Save
  - see: Your input couldn't be saved due to an error. Try saving again.
  - click: Save
expect:
  - see: Overview has been updated
  - see: Requested documents
  - see: Move to the new custodian.
