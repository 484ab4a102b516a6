/** An object being filled in. On a hot path that is several times quicker than spreading optional fields. */
export type Mutable<Finished> = { -readonly [Key in keyof Finished]: Finished[Key] };
