title: The upload link for a logo is refused, and a retry recovers
area: Administration
persona: admin@assetmanager.example
page: /portal-account/acc-1001
faults:
  - match: { endpoint: generateImageLinks }
    effect: { kind: status, status: 500 }
    times: 1
steps:
  - click: Add logo
  - upload: logo.png
    png: 240x240
  - see: Upload request failed
  - click: Retry
  - see: Uploaded successfully
  - click: Save logo
expect:
  - see: The logo has been saved
