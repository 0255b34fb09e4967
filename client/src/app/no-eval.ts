import * as z from 'zod'

// zod tries `new Function` when the first schema is made, which the Content-Security-Policy reports. So the entry
// imports this before anything that has a schema.
z.config({ jitless: true })
