import type * as z from 'zod'
import type { AbsentIsUnknown, Essential, OpenEnded } from './marks'

/** A value with every field that its schema has. The fake's handlers owe this. */
export type Full<Schema> = z.output<Schema>

/**
 * A value as the portal reads it. A field that is not essential may be null, whatever the schema says. Two kinds never
 * are: a missing list is empty, and a missing object without essential fields has all of its fields missing.
 */
export type Read<Schema> = Schema extends OpenEnded
  ? z.output<Schema> | (string & {})
  : Schema extends z.ZodNullable<infer Inner> | z.ZodOptional<infer Inner>
    ? Read<Inner> | null
    : Schema extends z.ZodArray<infer Row>
      ? Read<Row>[]
      : Schema extends z.ZodObject<infer Shape>
        ? { -readonly [Name in keyof Shape]: ReadField<Shape[Name]> }
        : Schema extends z.ZodRecord<infer Key extends z.ZodEnum, infer Value>
          ? Record<z.output<Key>, ReadField<Value>>
          : z.output<Schema>

type ReadField<Schema> = Schema extends Essential | z.ZodArray | z.ZodRecord
  ? Read<Schema>
  : Schema extends z.ZodObject<infer Shape>
    ? Read<Schema> | (Extract<Shape[keyof Shape], Essential> extends never ? never : null)
    : Read<Schema> | null | (Schema extends AbsentIsUnknown ? undefined : never)
