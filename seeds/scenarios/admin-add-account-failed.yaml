title: Adding an account fails, and the wizard keeps its input
area: Administration
persona: admin.nl@assetmanager.example
page: /add-portal-account
faults:
  - match: { endpoint: createAccount }
    effect: { kind: status, status: 500 }
    times: 1
steps:
  - click: Pensioenfonds Duinrand *
    role: radio
  - click: Next
  - fill: Mandate code
    with: NLDUI900
  - fill: Portfolio ID
    with: PF-900001
  - fill: Service
    with: Fiduciary management
  - click: Next
  - click: Select Marijke Terpstra
  - click: Next
  - click: Add portal account
  - see: Add Portal Account failed!
  - click: Add portal account
expect:
  - see: Pensioenfonds Duinrand has been added
  - mail: Temporary password
    to: marijke.terpstra@duinrand.example
