// What is kept of each day's one counted attempt, under its date. Nothing in a record is written twice.
import { warn } from "../shared/messages.js";
import { transact, valueOf } from "../shared/storage.js";
import { askToPersist } from "../shared/store.js";
import { now } from "./dates.js";

/**
 * @typedef {object} Day
 * @property {string} began When its maze was opened for the attempt. Empty if the record was damaged.
 * @property {{attempt: Py.Attempt, solved: boolean, time: number, ended: string}} [result]
 */

const PREFIX = "day/";

/** @param {any} day */
const isDay = ({ began, result }) =>
  typeof began === "string" &&
  (result === undefined ||
    (typeof result?.attempt?.moves === "string" &&
      result.time >= 0 &&
      typeof result.ended === "string"));

/** A damaged record may have been a win, so it counts as one. @param {Day} day */
export const isSolved = (day) => !day.began || Boolean(day.result?.solved);

/** @returns {Promise<Map<string, Day>>} By date. */
export async function allDays() {
  const days = await transact(async (records) => {
    const entries = await records.startingWith(PREFIX);
    return entries.map(([key, record]) => {
      const [date, day] = [key.slice(PREFIX.length), valueOf(record, isDay)];
      if (day) return [date, day];
      warn(
        `Your stored result for ${date} could not be read. The day still counts for your streak.`,
      );
      if (!(record?.version > 1)) records.put(key, { began: "" });
      return [date, { began: "" }];
    });
  });
  return new Map(/** @type {[string, Day][]} */ (days ?? []));
}

/** @param {string} date @param {string} began @param {Omit<NonNullable<Day["result"]>, "ended">} [result] */
export function keepDay(date, began, result) {
  askToPersist();
  return transact(async (records) => {
    const record = await records.get(PREFIX + date);
    /** @type {Day} */
    const day = valueOf(record, isDay) ?? { began: record ? "" : began };
    if (day.result || (record && !result)) return;
    records.put(PREFIX + date, { ...day, result: result && { ...result, ended: now() } });
  });
}
