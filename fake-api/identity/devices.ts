import { randomUUID } from 'node:crypto'
import { and, eq, isNotNull } from 'drizzle-orm'
import { sha256 } from '~db/domain/password'
import { type Device, devices } from '~db/schema/identity'
import type { World } from '~fake/world/world'
import { PoolError } from './errors'
import { POOL_REGION } from './pool'

/** The same for all devices of a user. It takes the place of the pool's name in a device's SRP. */
export const deviceGroupKey = (userId: string): string => `-${sha256(userId).toString('hex').slice(0, 8)}`

export const unknownDevice = (): PoolError => new PoolError('ResourceNotFoundException', 'Device does not exist.')

/** Hands out a key, which is of no use until the device confirms it. */
export function offerDevice({ db, clock }: World, userId: string): string {
  const key = `${POOL_REGION}_${randomUUID()}`
  db.insert(devices).values({ key, userId, createdAt: clock.instant(), lastUsedAt: clock.instant() }).run()
  return key
}

export function confirmedDevices({ db }: World, userId: string): Device[] {
  return db
    .select()
    .from(devices)
    .where(and(eq(devices.userId, userId), isNotNull(devices.verifier)))
    .orderBy(devices.key)
    .all()
}

export function findDevice(world: World, userId: string, deviceKey: string | undefined): Device {
  const device = confirmedDevices(world, userId).find(({ key }) => key === deviceKey)
  if (!device) throw unknownDevice()
  return device
}

export function updateDevice({ db }: World, key: string, changes: Partial<Device>): void {
  db.update(devices).set(changes).where(eq(devices.key, key)).run()
}
