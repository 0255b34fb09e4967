title: The same picture is saved again, and the server fails after storing it
area: Settings
description: The picture looks as it did before. The portal finds that it is the one that was sent, and does not call it a failure.
persona: client@pension.example
page: /settings/acc-1001
steps:
  - click: Add picture
  - click: I agree *
  - upload: portrait.png
  - click: Save picture
  - see: The picture has been saved
  - click: Change picture
  - click: I agree *
  - upload: portrait.png
  - addFault:
      match: { endpoint: setAvatar }
      effect: { kind: fail-after-commit, status: 500 }
      times: 1
  - click: Save picture
expect:
  - rulesHold: true-outcome
