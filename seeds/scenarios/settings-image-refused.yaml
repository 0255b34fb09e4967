title: A picture of the wrong type or size is refused
area: Settings
description: A picture that is only too large can be cropped to fit.
persona: client@pension.example
page: /settings/acc-1001
steps:
  - click: Add picture
  - click: I agree *
  - upload: portrait.pdf
  - see: portrait.pdf couldn't be uploaded. Upload a JPG, PNG or GIF smaller than 240x240
  - notSee: Crop to fit
  - upload: portrait.png
    png: 241x240
expect:
  - see: portrait.png couldn't be uploaded. Upload a JPG, PNG or GIF smaller than 240x240
  - see: Crop to fit
