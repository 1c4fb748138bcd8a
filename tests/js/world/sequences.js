// Seeded random sequences of a visitor's actions, among which Python answers late and out of order.
import fc from "fast-check";

const LONGEST = 30;
/** Set these to search further than each run of the tests does. */
const { SEED = 1, TIMES = 1 } = process.env;

const PYTHON = {
  slow: ({ page }) => (page.isSlow = true),
  answer: ({ page }, number) => page.answer(number),
  hurry: ({ page }) => page.hurry(),
};

/**
 * A visitor has a `browser`, `tabs` and `actions`, each of which is given a tab and a number.
 * Its `check` asserts what must hold whenever the browser is at rest, and `finish` what must at the end.
 */
export function checkSequences(newVisitor, { runs, often = [] }) {
  const names = [...Object.keys({ ...PYTHON, ...newVisitor().actions }), ...often, ...often];
  const step = fc.record({
    name: fc.constantFrom(...names),
    tab: fc.constantFrom(0, 0, 1),
    number: fc.nat(11),
    isHasty: fc.constantFrom(false, false, true),
  });
  const visit = async (steps) => {
    const visitor = newVisitor();
    const { browser, tabs, actions } = visitor;
    for (const { name, tab, number, isHasty } of steps) {
      await (actions[name] ?? PYTHON[name])(tabs[tab % tabs.length], number);
      if (isHasty) continue;
      await browser.wait(1000);
      await visitor.check();
    }
    for (const { page } of tabs) await page.hurry();
    await visitor.check();
    await visitor.finish?.();
  };
  const sequences = fc.array(step, { maxLength: LONGEST, size: "max" });
  return fc.assert(fc.asyncProperty(sequences, visit), {
    seed: Number(SEED),
    numRuns: runs * TIMES,
  });
}
