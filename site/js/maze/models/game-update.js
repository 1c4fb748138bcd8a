// The logic of the maze game, as a pure reducer: `update(state, event)` returns the next state and
// a list of effects. game-in-play.js runs the effects, and sends their replies back as events.
//
// For example, when the player presses an arrow key:
// 1. A "command" event arrives, and `enqueue` adds the move to `queue`.
// 2. `startWork` takes it off the queue, and makes a "play" request to Python.
// 3. The reply, "played", has the new position. `addTurn` makes a "record" request to store it.
// 4. The reply, "recorded", arrives, and only now does `receive` put the move on `screen`.
// Only one request is in progress at a time, so later commands wait in the queue.
//
// Terms:
// - The "record" is a maze's stored log. Its "entries" are games begun, moves, hints and endings.
// - To "refresh" is to read the record again. Python sums it up as a `status`: the current game,
//   any `result`, and the result of the `first` game. Only that one is scored; others are practice.
// - `opening` is the maze as the player first gets it. Its `table` lists where each move leads, for
//   playing while Python is still loading.
// - `turn` is the game so far, and `stamp` is an event's time and a new unique id.
import { DOUBLE_TAP } from "../../shared/models/model.js";
import { advanceClock, clockEffects, isTimed, setClock, timeAfterRefresh } from "./game-clock.js";
import { playByTable } from "./table.js";

/**
 * @import { Action, Command, Effect, Event, Playing, Refreshed, Request, Screen, Stamp, State }
 * from "./game-types.js"
 */

/**
 * The state before a maze is opened. game-types.js has the full type.
 * @type {State}
 */
export const INITIAL = {
  // What the page shows: "empty", "opening" (the record is being read), "playing" or "ended".
  screen: { tag: "empty" },
  // The first game's result, while the player looks at that instead of `screen`.
  review: null,
  hasPython: false,
  // Whether the page is visible. The game's clock stops while it is not.
  isOnScreen: true,
  // The keys of the records to write to: the maze's own, and a day's for a daily maze.
  names: [],
  // Our time, which never goes back, and how far the device's clock is behind it.
  now: 0,
  lag: 0,
  // When the maze was opened, and when a cell was last tapped.
  openedAt: 0,
  touchedAt: 0,
  // The id prefix of this tab's "moves" entries. Each game has one, which grows with each move.
  movesId: "",
  // The record's version as this tab last saw it, and whether the record must be read again.
  version: "",
  isStale: false,
  // The request in progress, and the commands that wait for it.
  request: null,
  queue: [],
  // The current unbroken run of the game's clock, or null while it is stopped.
  interval: null,
};

/**
 * Return the state after an event, and the effects to run.
 * @param {State} before
 * @param {Event & Stamp} stamped
 * @returns {[State, Effect[]]}
 */
export function update(before, stamped) {
  // Ignore a reply to a request that was abandoned, as when another maze was opened.
  if ("replyTo" in stamped && stamped.replyTo !== before.request) return [before, []];
  const timed = advanceClock(before, stamped);
  const event = { ...stamped, now: timed.now };
  let state = setClock(apply(timed, event), event);
  // After a failure, the next event tries again. To do so at once could loop for ever.
  while (event.kind !== "failed" && hasWork(state)) state = startWork(state, event);

  const effects = clockEffects(before, timed, state);
  const { screen, version, request } = state;
  // A bookmark is a copy of the game in session storage, so that a reload can resume it at once.
  if (screen.tag === "playing" && screen.game && screen !== before.screen)
    effects.push({ kind: "bookmark", screen, version });
  if (request && request !== before.request) effects.push(request);
  return [state, effects];
}

/**
 * Return the state after an event's direct effect, before any queued work is started.
 * @param {State} state
 * @param {Event & Stamp} event
 * @returns {State}
 */
function apply(state, event) {
  const { screen, hasPython, isOnScreen } = state;
  if ("replyTo" in event) return receive({ ...state, request: null }, event);
  switch (event.kind) {
    case "clear":
      return { ...INITIAL, hasPython, isOnScreen };
    case "open": {
      const { opening, names, now, id } = event;
      const opened = { names, openedAt: now - state.lag, movesId: id, isStale: true };
      return { ...INITIAL, hasPython, isOnScreen, ...opened, screen: { tag: "opening", opening } };
    }
    case "python-arrived":
      return { ...state, hasPython: true, isStale: true };
    case "visibility":
      return { ...state, isOnScreen: event.isOnScreen, isStale: state.isStale || event.isOnScreen };
    case "record-changed":
      return { ...state, isStale: state.isStale || isOnScreen };
    // Switch between the current game and a review of the first one.
    case "turn-back": {
      if (state.review || !("status" in screen) || !screen.status.first)
        return { ...state, review: null };
      const { opening, status } = screen;
      const result = screen.status.first;
      return { ...state, review: { tag: "looking-back", opening, status, result } };
    }
    case "command":
      return enqueue(state, event.command, event.now);
    case "tick":
      return state;
  }
}

/**
 * Queue a command, unless it could not be carried out now.
 * @param {State} state
 * @param {Command} command
 * @param {number} now
 * @returns {State}
 */
function enqueue(state, command, now) {
  if (!isAllowed(state, command)) return state;
  // Asking for a hint again gives the next hint. Tapping a distant cell again confirms the long
  // walk to it, unless the two taps were a double tap.
  const turn = state.screen.tag === "playing" && !state.queue.length ? state.screen.turn : null;
  if (command.kind === "hint") command = { ...command, number: turn?.next_hint ?? 0 };
  if (command.kind !== "walk") return { ...state, queue: [...state.queue, command] };
  const again = command.cell === turn?.long_walk?.at(-1) && now - state.touchedAt > DOUBLE_TAP;
  return { ...state, queue: [...state.queue, { ...command, again }], touchedAt: now };
}

/**
 * Return whether a command is allowed now. Until Python loads, only moves by table are.
 * @param {State} state
 * @param {Command} command
 */
function isAllowed({ screen, review, hasPython }, command) {
  if (screen.tag === "empty" || review) return false;
  if (screen.tag === "ended") return command.kind === "restart";
  if (hasPython) return true;
  const needsPython = ["hint", "give-up", "restart"].includes(command.kind);
  return screen.tag === "playing" && Boolean(screen.opening.table) && !needsPython;
}

/**
 * Return whether a new request could and should be started.
 * @param {State} state
 */
function hasWork(state) {
  if (state.request || state.screen.tag === "empty") return false;
  return state.isStale || state.queue.length > 0 || dueCommand(state) !== null;
}

/**
 * Return the command that the clock calls for, if any. It comes before the player's own.
 * @param {State} state
 * @returns {Command | null}
 */
function dueCommand(state) {
  const { screen } = state;
  if (screen.tag !== "playing" || screen.turn.ending) return null;
  if (!screen.game && isTimed(state)) return { kind: "begin" };
  return screen.opening.limit && screen.time >= screen.opening.limit ? { kind: "time" } : null;
}

/**
 * Take up the most urgent work: a refresh, what the clock calls for, or the head of the queue.
 * @param {State} state
 * @param {Stamp} stamp
 * @returns {State}
 */
function startWork(state, stamp) {
  const { screen, names, hasPython, queue } = state;
  if (state.isStale && screen.tag !== "empty") {
    const { opening } = screen;
    return { ...state, isStale: false, request: { kind: "refresh", opening, names, hasPython } };
  }
  const due = dueCommand(state);
  if (due) return beginOrEnd(state, due, stamp);
  if (!isAction(queue[0])) return beginOrEnd({ ...state, queue: queue.slice(1) }, queue[0], stamp);

  // Actions are played in one batch, so that a held key does not build up a backlog.
  const other = queue.findIndex((it) => !isAction(it));
  const actions = (other < 0 ? queue : queue.slice(0, other)).filter(isAction);
  const rest = { ...state, queue: queue.slice(actions.length) };
  if (screen.tag !== "playing" || screen.turn.ending) return rest;
  const { opening, turn } = screen;
  if (opening.table && !hasPython)
    return addTurn(rest, screen, playByTable(opening.table, turn, actions), stamp);
  const args = { maze: opening.maze, aid: opening.aid, moves: turn.moves, actions };
  return { ...rest, request: { kind: "play", args } };
}

/**
 * Return whether a command is a move or a hint, as opposed to beginning or ending a game.
 * @param {Command} command
 * @returns {command is Action}
 */
const isAction = (command) => ["step", "run", "walk", "hint"].includes(command.kind);

/**
 * Begin, end or restart the game.
 * @param {State} state
 * @param {Command} command
 * @param {Stamp} stamp
 * @returns {State}
 */
function beginOrEnd(state, { kind }, stamp) {
  const { screen, names, version } = state;
  // The next game must begin after this one ends, to count as the current game.
  const next = beginEntry(`${stamp.id}-next`, stamp.now + 1, stamp.zone);
  if (screen.tag === "ended" && kind === "restart")
    return { ...state, request: { kind: "record", names, version, entries: [next] } };
  if (screen.tag !== "playing" || screen.turn.ending) return state;

  const { opening, game, turn, time } = screen;
  if (kind === "begin" && !game) return save(state, screen, stamp, [], turn);
  if (kind === "give-up") return save(state, screen, stamp, [endEntry(screen, stamp, kind)]);
  if (kind === "restart" && turn.moves)
    return save(state, screen, stamp, [endEntry(screen, stamp, kind), next]);
  // "time" means that the time limit has passed. The game ends at the moment when it did.
  if (kind !== "time") return state;
  const deadline = stamp.now - (time - opening.limit);
  return save(state, screen, stamp, [{ ...endEntry(screen, stamp, kind), at: deadline }]);
}

/**
 * Show what some actions have added to the game. Moves and hints are recorded first.
 * @param {State} state
 * @param {Playing} screen
 * @param {Py.Turn} added
 * @param {Stamp} stamp
 * @returns {State}
 */
function addTurn(state, screen, added, stamp) {
  const { moves, trail } = screen.turn;
  const cells = trail.cells.concat(added.trail.cells.slice(1));
  const exits = trail.exits + added.trail.exits.slice(1);
  const turn = { ...added, moves: moves + added.moves, trail: { cells, exits } };
  const after = { ...screen, turn };

  const common = { game: gameOf(screen, stamp), at: stamp.now };
  /** @type {Py.RecordEntry[]} */
  const entries = [];
  const id = `${state.movesId}-${common.game}`;
  if (added.moves) entries.push({ kind: "moves", id, ...common, moves: turn.moves });
  if (added.is_hint) entries.push({ kind: "hint", id: `${stamp.id}-hint`, ...common });
  if (added.ending) entries.push(endEntry(after, stamp, added.ending));
  return entries.length ? save(state, screen, stamp, entries, turn) : { ...state, screen: after };
}

/**
 * Ask for entries to be recorded, along with the game's beginning or its time so far.
 * @param {State} state
 * @param {Playing} screen
 * @param {Stamp} stamp
 * @param {Py.RecordEntry[]} entries
 * @param {Py.Turn} [turn] What to show then. Without one, only Python can say what follows.
 * @returns {State}
 */
function save(state, screen, stamp, entries, turn) {
  const game = gameOf(screen, stamp);
  // A game dates from when its maze was opened, so a daily that is open at midnight still counts.
  if (!screen.game) entries = [beginEntry(game, state.openedAt, stamp.zone), ...entries];
  if (state.interval) entries = [state.interval, ...entries];
  const { names, version } = state;
  // The request carries what to put on screen once it has succeeded.
  const shows = turn && { game, turn };
  return { ...state, request: { kind: "record", names, version, entries, shows } };
}

/**
 * Return the id of the game on screen, or of the one that this event would begin.
 * @param {Playing} screen
 * @param {Stamp} stamp
 */
const gameOf = (screen, stamp) => screen.game || stamp.id;

/**
 * @param {string} id
 * @param {number} at
 * @param {number} zone
 * @returns {Py.BeginEntry}
 */
const beginEntry = (id, at, zone) => ({ kind: "begin", id, at, zone });

/**
 * @param {Playing} screen
 * @param {Stamp} stamp
 * @param {Py.EndEntry["how"]} how
 * @returns {Py.EndEntry}
 */
function endEntry(screen, stamp, how) {
  const { id, now, zone } = stamp;
  const { moves } = screen.turn;
  return { kind: "end", id: `${id}-end`, at: now, zone, game: gameOf(screen, stamp), moves, how };
}

/**
 * Take in the reply to the request that was under way.
 * @param {State} state
 * @param {Extract<Event, {replyTo: Request}> & Stamp} event
 * @returns {State}
 */
function receive(state, event) {
  const { screen } = state;
  // Queued commands are dropped when the game may no longer be as the player saw it.
  const outdated = { ...state, queue: [], isStale: true };
  switch (event.kind) {
    case "played":
      return screen.tag === "playing" ? addTurn(state, screen, event.added, event) : state;
    case "recorded": {
      // A null version means that another tab changed the record first, so nothing was stored.
      if (event.version === null) return outdated;
      const { shows } = event.replyTo;
      // With nothing to show, the game has ended or restarted, so read the record again. `version`
      // stays old until then, so that a bookmark of the finished game cannot match the record.
      if (!shows || screen.tag !== "playing") return { ...state, isStale: true };
      // The status changes when a game gets under way, and when it ends.
      const isStale = state.isStale || !screen.turn.moves || shows.turn.ending !== null;
      return { ...state, screen: { ...screen, ...shows }, version: event.version, isStale };
    }
    case "refreshed":
      return { ...state, screen: refreshedScreen(state, event), version: event.version };
    case "failed":
      return outdated;
  }
}

/**
 * Return the screen that shows the record as it was just read.
 * @param {State} state
 * @param {Refreshed & Stamp} event
 * @returns {Screen}
 */
function refreshedScreen(state, event) {
  const { screen } = state;
  const { status, version } = event;
  const { opening, hasPython } = event.replyTo;
  if (!hasPython && screen.tag === "playing" && version === state.version) return screen;
  if (!status) return { tag: "opening", opening };
  const { game, result } = status;
  // Showing a result again would restart its review.
  if (screen.tag === "ended" && screen.status.game === game && version === state.version)
    return screen;
  if (result) return { tag: "ended", opening, status, result };

  const { turn, time } = status;
  /** @type {Playing} */
  const fresh = { tag: "playing", opening, status, game, turn, time, hasPython };
  if (screen.tag !== "playing" || screen.game !== game) return fresh;
  // A hint stays on show until the player moves.
  const isUnmoved = screen.hasPython && screen.turn.moves === turn.moves;
  const shown = isUnmoved ? screen.turn : turn;
  return { ...fresh, turn: shown, time: timeAfterRefresh(screen.time, state.interval, event) };
}
