// The schemas of the entries in a maze's record (its stored log, see record.js), and how two copies
// of a record are merged. `clew/maze/play/record/entries.py` says what each kind of entry means.
//
// An entry is one thing that happened: a game began, moves were made, the clock ran for an interval
// ("spell"), a hint was shown, the game ended, or the whole maze was seen ("reveal"). `at` is its
// time in milliseconds, `zone` the time zone's offset in minutes, and `game` the id of the game's
// "begin" entry. `v` is the schema library Valibot.
import * as v from "valibot";

const Text = v.string();
const Duration = v.pipe(v.number(), v.minValue(0), v.maxValue(1e14));
const Moment = Duration;
const Zone = v.pipe(v.number(), v.minValue(-1439), v.maxValue(1439));
const Flag = v.optional(v.boolean(), false);

/**
 * Return the schema of one kind of entry. Every entry has an id and a time.
 * @template {string} Kind
 * @template {v.ObjectEntries} Fields
 * @param {Kind} kind
 * @param {Fields} fields
 */
const entry = (kind, fields) =>
  v.object({ kind: v.literal(kind), id: Text, at: Moment, ...fields });

const Attempt = v.object({ moves: Text, hinted: v.boolean(), practice: v.boolean() });
const Timestamp = v.pipe(Text, v.isoTimestamp());

/**
 * The formats that older versions stored, by the first word of their keys. They are migrated into
 * "earlier-…" entries.
 */
export const EARLIER = {
  game: v.object({
    moves: Text,
    time: Duration,
    at: Moment,
    hinted: Flag,
    practice: Flag,
    over: Flag,
  }),
  best: v.object({ steps: v.pipe(v.number(), v.minValue(1)), time: Duration }),
  revealed: v.object({ first: v.optional(v.object({ ...Attempt.entries, id: Text })) }),
  day: v.object({
    began: v.union([Timestamp, v.literal("")]),
    result: v.optional(
      v.object({ attempt: Attempt, solved: v.boolean(), time: Duration, ended: Timestamp }),
    ),
  }),
};

/** @type {v.GenericSchema<unknown, Py.RecordEntry>} */
export const Entry = v.variant("kind", [
  // Nothing reads `test` now, but version 1 of the format requires it.
  entry("begin", { zone: Zone, test: v.optional(Text, "") }),
  entry("moves", { game: Text, moves: Text }),
  entry("spell", { game: Text, length: Duration }),
  entry("hint", { game: Text }),
  entry("end", {
    game: Text,
    moves: Text,
    how: v.picklist(["arrival", "steps", "time", "give-up", "restart"]),
    zone: Zone,
  }),
  entry("reveal", {}),
  entry("unread", {}),
  entry("see", { record: Text }),
  entry("call-off", { test: Text }),
  entry("earlier-game", { test: Text, value: EARLIER.game }),
  entry("earlier-best", { test: Text, value: EARLIER.best }),
  entry("earlier-revealed", { value: EARLIER.revealed }),
  entry("earlier-day", { value: EARLIER.day }),
]);

/**
 * A placeholder for the part of a record that could not be read.
 * @type {Py.RecordEntry}
 */
export const UNREAD = { kind: "unread", id: "unread", at: 0 };

/**
 * Return an entry that points to another record, whose entries then count as part of this one.
 * @param {string} record
 * @returns {Py.RecordEntry}
 */
export const see = (record) => ({ kind: "see", id: `see ${record}`, at: 0, record });

/**
 * Return how far an entry has grown. Intervals and moves grow during a game; no other entry changes.
 * @param {Py.RecordEntry} it
 */
export const extent = (it) =>
  it.kind === "spell" ? it.length : it.kind === "moves" ? it.moves.length : 0;

/**
 * Merge two lists of entries. If two have the same id, keep the longer, or else the earlier.
 * @param {Py.RecordEntry[]} mine
 * @param {Py.RecordEntry[]} theirs
 */
export function union(mine, theirs) {
  const entries = new Map(mine.map((it) => [it.id, it]));
  for (const it of theirs) {
    const kept = entries.get(it.id);
    if (!kept || (extent(it) - extent(kept) || kept.at - it.at) > 0) entries.set(it.id, it);
  }
  return [...entries.values()];
}
