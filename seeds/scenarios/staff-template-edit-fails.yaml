title: Saving a KYC template is cut off, and is sent again after a warning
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
  - see: It is not known whether this went through
  - click: Save changes
  - click: Send it again anyway
expect:
  - url: /document-management/kyc-1
  - see: Periodic review questionnaire
