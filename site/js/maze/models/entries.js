// The entries of a maze's record, its stored log of games (see record.js): their schemas, and how
// two copies of a record are merged. This is a stored format, so its names cannot change.
// `v` is the schema library Valibot.
import * as v from "valibot";

const Text = v.string();
/** Milliseconds: either a duration, or a moment counted from 1970. */
const Time = v.pipe(v.number(), v.minValue(0), v.maxValue(1e14));
/** A time zone's offset, in minutes. */
const Zone = v.pipe(v.number(), v.minValue(-1439), v.maxValue(1439));
const Flag = v.optional(v.boolean(), false);

/**
 * Return the schema of one kind of entry. Every entry has an id and a time.
 * @template {string} Kind
 * @template {v.ObjectEntries} Fields
 * @param {Kind} kind
 * @param {Fields} fields
 */
const entry = (kind, fields) => v.object({ kind: v.literal(kind), id: Text, at: Time, ...fields });

const Ending = v.picklist(["arrival", "steps", "time", "give-up", "restart"]);
const Timestamp = v.pipe(Text, v.isoTimestamp());
const Attempt = v.object({ moves: Text, hinted: v.boolean(), practice: v.boolean() });
const Outcome = v.object({ attempt: Attempt, solved: v.boolean(), time: Time, ended: Timestamp });

/**
 * What older releases stored in place of records, by the first word of their keys: a maze's latest
 * game, its best result, that it was shown, and a daily result. Only Python interprets them.
 */
export const EARLIER = {
  game: v.object({ moves: Text, time: Time, at: Time, hinted: Flag, practice: Flag, over: Flag }),
  best: v.object({ steps: v.pipe(v.number(), v.minValue(1)), time: Time }),
  revealed: v.object({ first: v.optional(v.object({ ...Attempt.entries, id: Text })) }),
  day: v.object({ began: v.union([Timestamp, v.literal("")]), result: v.optional(Outcome) }),
};

/**
 * `game` is the id of a game's "begin" entry. `test` is "cobb" in a game against a time limit, and
 * otherwise empty. Only the earlier formats use it, but the others must still have it.
 * @type {v.GenericSchema<unknown, Py.RecordEntry>}
 */
export const Entry = v.variant("kind", [
  // A game began.
  entry("begin", { zone: Zone, test: v.optional(Text, "") }),
  // All of its moves so far, as the letters U, D, L and R.
  entry("moves", { game: Text, moves: Text }),
  // An interval for which its clock ran.
  entry("spell", { game: Text, length: Time }),
  // The player took a hint.
  entry("hint", { game: Text }),
  // The game ended: at the exit, at the limit on steps or time, or because the player stopped it.
  entry("end", { game: Text, moves: Text, how: Ending, zone: Zone }),
  // The whole maze was shown. Release 1 also wrote "call-off" for this.
  entry("reveal", {}),
  entry("call-off", { test: Text }),
  // Part of the record was damaged, and has been removed.
  entry("unread", {}),
  // A link to another record, whose entries count as part of this one.
  entry("see", { record: Text }),
  // A value in one of the EARLIER formats.
  entry("earlier-game", { test: Text, value: EARLIER.game }),
  entry("earlier-best", { test: Text, value: EARLIER.best }),
  entry("earlier-revealed", { value: EARLIER.revealed }),
  entry("earlier-day", { value: EARLIER.day }),
]);

/**
 * Marks a record from which a damaged part has been removed.
 * @type {Py.RecordEntry}
 */
export const UNREAD = { kind: "unread", id: "unread", at: 0 };

/**
 * @param {string} record Another record's name.
 * @returns {Py.RecordEntry}
 */
export const linkTo = (record) => ({ kind: "see", id: `see ${record}`, at: 0, record });

/**
 * Return whether an entry bears on a game, other than by timing it or linking to it.
 * @param {Py.RecordEntry} entry
 */
export const isGameplay = ({ kind }) => kind !== "spell" && kind !== "see";

/**
 * Return an interval's duration or the number of moves. Those grow, and no other entry changes.
 * @param {Py.RecordEntry} entry
 */
export const lengthOf = (entry) =>
  entry.kind === "spell" ? entry.length : entry.kind === "moves" ? entry.moves.length : 0;

/**
 * Merge two lists of entries, keeping one entry for each id.
 * @param {Py.RecordEntry[]} mine
 * @param {Py.RecordEntry[]} theirs
 */
export function mergeEntries(mine, theirs) {
  const byId = new Map(mine.map((entry) => [entry.id, entry]));
  for (const entry of theirs) {
    const kept = byId.get(entry.id);
    if (!kept || supersedes(entry, kept)) byId.set(entry.id, entry);
  }
  return [...byId.values()];
}

/**
 * Return whether an entry replaces another with the same id: the longer wins, or else the earlier.
 * @param {Py.RecordEntry} entry
 * @param {Py.RecordEntry} kept
 */
const supersedes = (entry, kept) =>
  lengthOf(entry) === lengthOf(kept) ? entry.at < kept.at : lengthOf(entry) > lengthOf(kept);
