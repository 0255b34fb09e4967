import { base, Faker } from '@faker-js/faker'

/** All the chance that a run has, so that its seed decides it. */
export class Dice {
  private readonly faker: Faker

  constructor(seed: number) {
    this.faker = new Faker({ locale: base, seed })
  }

  chance(probability: number): boolean {
    return this.faker.number.float() < probability
  }

  any<Item>(items: readonly Item[]): Item | undefined {
    return items[Math.floor(this.faker.number.float() * items.length)]
  }

  shuffled<Item>(items: readonly Item[]): Item[] {
    return this.faker.helpers.shuffle(items)
  }

  /** By the cube of their worth, so that many dull items do not outweigh one that is new. */
  best<Item>(items: readonly Item[], worthOf: (item: Item) => number): Item | undefined {
    const weighted = items.map((value) => ({ value, weight: worthOf(value) ** 3 })).filter(({ weight }) => weight > 0)
    return weighted.length > 0 ? this.faker.helpers.weightedArrayElement(weighted) : undefined
  }
}
