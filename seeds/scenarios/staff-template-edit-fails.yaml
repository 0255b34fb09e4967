title: Saving a KYC template fails once, then succeeds
area: Document management
persona: admin@assetmanager.example
page: /edit-document/kyc-1
faults:
  - match: { endpoint: updateKycTemplate }
    effect: { kind: drop }
    times: 1
steps:
  - fill: Title
    with: Periodic review questionnaire
  - click: Save changes
  - see: Your changes could not be saved. Try saving again.
  - click: Save changes
expect:
  - url: /document-management/kyc-1
  - see: Periodic review questionnaire
