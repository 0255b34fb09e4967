import type { OperatorText } from '~contract/operator-content'

// These say only what the portal's own code does. Terms, retention and protections are the operator's to promise.

const topics = (texts: Record<string, string>): OperatorText => ({
  topics: Object.entries(texts).map(([heading, text]) => ({ heading, body: `<p>${text}</p>` })),
})

export const BUILT_IN_TEXTS = {
  disclaimer: topics({
    'Who this is for': 'This portal is meant for {audience} and their advisers, not for private individuals.',
    'Before you invest': "Read the fund's prospectus and its key information document.",
    Risk: 'Investments can fall as well as rise in value, and you may get back less than you put in. Past performance does not predict future returns. Exchange rates affect the value of holdings in other currencies.',
    'Figures and models':
      'Figures hold for the date shown beside them. Scenarios and sensitivities are illustrations, not forecasts.',
  }),
  legal: topics({
    'Terms of use': 'For the terms on which you use this portal, ask your relationship manager.',
    'Personal data':
      'The portal shows your name and work contact details, and saves the preferences, picture and files that you give it. Ask your relationship manager for the privacy statement that applies to them.',
    'What your browser stores':
      'Your sign-in, your last account and your display choices. Content from third parties, such as videos, may set cookies of its own, and loads only if you allow it.',
  }),
  security: topics({
    'Your password':
      'Use a password that you use nowhere else, ideally from a password manager. Do not give your password or a verification code to anyone.',
    'Signing out':
      "Signing out applies to every tab of this browser. If you have lost a device, choose 'End sessions on all devices' in the menu under your name, and change your password. A device that is signed in can keep its access for a while after that.",
    'Your files': 'The portal sends on a file that you upload only when its malware scan has reported it clean.',
  }),
}
