// The address gives back the design, and what it cannot give is told.
import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { designIn, inUse } from "../../site/js/knot/design.js";
import { ignoredParts, queryOf, valuesIn } from "../../site/js/shared/query.js";
import { python } from "./world/python.js";

const PURPOSES = await python("knot_purposes.purposes", {});
const SEEDED = { seed: 24, numRuns: 300 };

const AWKWARD = ["", " ", "A3", "A4", "10cm", "#000000", "#ff0000", "a&b=c+d %41", "1..20"];
const text = fc.oneof(fc.constantFrom(...AWKWARD), fc.string({ unit: "grapheme", maxLength: 4 }));
/** Each field is left as it is, or typed in. */
const typedOver = (defaults) =>
  fc.record(
    Object.fromEntries(
      Object.entries(defaults).map(([name, usual]) => [name, fc.oneof(fc.constant(usual), text)]),
    ),
    { noNullPrototype: true },
  );
const reloaded = (query) => new URL(`https://example.org/?${query}`).searchParams;

test("a form's values come back whatever its defaults, as the book's and the queens' must", () => {
  const name = fc.constantFrom("n", "x", "ns", "xs", "count", "per-page", "title", "seed");
  const form = fc
    .dictionary(name, text)
    .chain((it) => fc.tuple(fc.constant(it), typedOver(it), fc.subarray(Object.keys(it))));
  const comesBack = ([defaults, values, required]) => {
    const query = reloaded(queryOf(values, defaults, required));
    assert.deepEqual(valuesIn(query, defaults), values);
    assert.deepEqual(ignoredParts(query, values), []);
  };
  fc.assert(fc.property(form, comesBack), SEEDED);
});

test("a knot comes back, whatever it is for", () => {
  const designs = Object.entries(PURPOSES).flatMap(([name, { styles, defaults }]) =>
    styles.map((style) =>
      typedOver(defaults).map((it) => inUse({ ...it, for: name, style: style.name }, PURPOSES)),
    ),
  );
  const comesBack = (design) => {
    const query = reloaded(queryOf(design, PURPOSES[design.for].defaults, ["degree"]));
    assert.deepEqual(inUse(designIn(query, PURPOSES), PURPOSES), design);
    assert.deepEqual(ignoredParts(query, design), []);
  };
  fc.assert(fc.property(fc.oneof(...designs), comesBack), SEEDED);
});

for (const [address, gives, told] of [
  ["for=banana", { for: "picture" }, ["for=banana"]],
  ["for=cut&style=ribbon", { for: "picture", style: "ribbon" }, ["for=cut"]],
  ["page=A3&size=10cm", { for: "poster", page: "A3", size: undefined }, ["size=10cm"]],
  ["for=picture&page=A3", { for: "picture", page: undefined }, ["page=A3"]],
  ["for=plot", { style: "plot", page: "A4" }, []],
  ["for=plot&page=", { page: "" }, []],
  ["style=plot", { for: "plot", page: "" }, []],
  ["for=poster&style=plot", { for: "plot", page: "A4" }, ["for=poster"]],
  ["for=+CUT", { for: "cut", ink: "#ff0000", size: "" }, []],
  ["style=banana&ink=red", { style: "banana", ink: "red" }, []],
  ["degree=3&degree=5&colour=red&utm_source=x", { degree: "3" }, ["degree=5", "colour=red"]],
]) {
  test(`knot/?${address}`, () => {
    const query = new URLSearchParams(address);
    const design = inUse(designIn(query, PURPOSES), PURPOSES);
    for (const [name, value] of Object.entries(gives)) assert.equal(design[name], value);
    assert.deepEqual(ignoredParts(query, design), told);
  });
}
