export interface ProfileSizes {
  accounts: number
  users: number
  shareClasses: number
  documents: number
}

export const PROFILE_NAMES = ['demo', 'large'] as const
export type Profile = (typeof PROFILE_NAMES)[number]

export const PROFILES: Record<Profile, ProfileSizes> = {
  demo: { accounts: 12, users: 60, shareClasses: 150, documents: 1000 },
  large: { accounts: 120, users: 600, shareClasses: 1500, documents: 10_000 },
}

export interface Recipe {
  profile: Profile
  seed: number
  today: string
}
