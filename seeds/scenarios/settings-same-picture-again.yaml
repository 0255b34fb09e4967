title: The picture that is there already is saved again
area: Settings
description: The portal sends nothing, because after a server's error it could not tell whether the picture had been stored.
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
  - see: There was nothing to change.
  - rulesHold: true-outcome
