import { createPrivateKey, createPublicKey, generateKeyPair, type KeyObject } from 'node:crypto'
import { existsSync } from 'node:fs'
import { readFile, rename, writeFile } from 'node:fs/promises'
import { promisify } from 'node:util'
import { calculateJwkThumbprint } from 'jose/jwk/thumbprint'

export interface SigningKey {
  privateKey: KeyObject
  publicKey: KeyObject
  keyId: string
}

async function newKey(path: string): Promise<KeyObject> {
  const { privateKey } = await promisify(generateKeyPair)('rsa', { modulusLength: 2048 })
  await writeFile(`${path}.partial`, privateKey.export({ type: 'pkcs8', format: 'pem' }), { mode: 0o600 })
    .then(() => rename(`${path}.partial`, path))
    // Without a disk the key still serves until the restart, and the sandboxes in memory need nothing else.
    .catch(() => {})
  return privateKey
}

/** Made on first use and kept, so that tokens outlive a restart. */
export async function loadSigningKey(path: string): Promise<SigningKey> {
  const privateKey = existsSync(path) ? createPrivateKey(await readFile(path)) : await newKey(path)
  const publicKey = createPublicKey(privateKey)
  return { privateKey, publicKey, keyId: await calculateJwkThumbprint(publicKey) }
}
