// Converts what release 1 stored about games. It had a separate key for each fact. Today, each maze
// and each day has one record, which is a list of entries.
//
//   Old key        The fact                      New entry            In the record named
//   game/ID        the game in progress          "earlier-game"       ID
//   best/ID        the best result               "earlier-best"       ID
//   revealed/ID    the whole maze was seen       "earlier-revealed"   ID
//   day/DATE       the daily maze's result       "earlier-day"        day/DATE
//
// An ID may end in "-cobb", for a game in the timed mode called Cobb's test. That suffix becomes the
// entry's `test`. `EARLIER` has the schema of each fact.
import * as v from "valibot";
import { EARLIER, Entry, UNREAD } from "../../maze/models/entries.js";
import { add, RECORD } from "../../maze/models/record.js";
import { valueIn } from "./records.js";

/** @import { Records } from "./records.js" */

const OLD_KEY = /^(?<fact>game|best|revealed|day)\/(?<id>[^/]*?)(?:-(?<test>cobb))?$/;

/**
 * Replace each old key with an entry in a record.
 * @param {Records} records
 */
export async function migrateGames(records) {
  const searches = Object.keys(EARLIER).map((fact) => records.startingWith(`${fact}/`));
  const found = (await Promise.all(searches)).flatMap((storedByKey) => [...storedByKey]);
  for (const [key, stored] of found) await migrateFact(records, key, stored);
}

/**
 * @param {Records} records
 * @param {string} key
 * @param {unknown} stored
 */
async function migrateFact(records, key, stored) {
  const { fact, id, test = "" } = OLD_KEY.exec(key)?.groups ?? {};
  if (!fact) return;
  const recordName = fact === "day" ? key : id;
  /** @type {v.GenericSchema<unknown, object>} */
  const schema = EARLIER[/** @type {keyof typeof EARLIER} */ (fact)];
  // With no prefix, a record's id is its whole key.
  const oldKind = { prefix: "", schema, what: () => RECORD.what(recordName) };
  const value = valueIn(schema, stored);
  if (!value) {
    // Keep a copy of the damaged value, and note in the record that something is missing.
    await records.setAside(oldKind, key);
    return add(records, recordName, [UNREAD]);
  }
  records.delete(oldKind, key);
  // The id is made from the content, so that migrating the same fact twice adds only one entry.
  const entry = { kind: `earlier-${fact}`, id: `${key} ${JSON.stringify(value)}`, test, value };
  await add(records, recordName, [v.parse(Entry, { ...entry, at: lastTimeIn(value) })]);
}

/**
 * Return the latest time in an old value, or else 0, so that later entries sort after it.
 * @param {{at?: number, result?: {ended: string}}} value
 */
const lastTimeIn = ({ at, result }) => at ?? Math.max(0, Date.parse(result?.ended ?? "") || 0);
