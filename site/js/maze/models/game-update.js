// The logic of the maze game, as a pure function: `update(state, event)` returns the next state and
// the effects to run. game-in-play.js runs them, and sends their replies back as events.
// game-types.js describes the state and defines its terms.
//
// Only one request to Python or to the store is in progress at a time, and the player's commands
// queue behind it. A move is shown only after it has been stored in the maze's record. Python works
// out what the record means, such as which game counts.
//
// A maze's "record" is its stored log of games, moves and hints. To "refresh" is to read it again,
// and its `version` shows whether another tab has changed it. `screen` is what the views show: its
// `opening` is the maze as the player first got it, and its `turn` is the game so far. Until Python
// has loaded, moves are looked up in the opening's `table`. A `stamp` gives an event its time and a
// new id.
import { DOUBLE_TAP } from "../../shared/models/model.js";
import { advanceClock, clockEffects, isTimed, setClock, timeAfterRefresh } from "./game-clock.js";
import { playByTable } from "./table.js";

/**
 * @import { Action, Command, Effect, Event, Playing, Refreshed, Request, Screen, Stamp, State }
 * from "./game-types.js"
 */

/** @type {State} */
export const INITIAL = {
  screen: { tag: "empty" },
  review: null,
  hasPython: false,
  isOnScreen: true,
  names: [],
  now: 0,
  lag: 0,
  openedAt: 0,
  touchedAt: 0,
  movesId: "",
  version: "",
  isStale: false,
  request: null,
  queue: [],
  interval: null,
};

/**
 * Return the state after an event, and the effects to run.
 * @param {State} before
 * @param {Event & Stamp} stamped
 * @returns {[State, Effect[]]}
 */
export function update(before, stamped) {
  if ("replyTo" in stamped && stamped.replyTo !== before.request) return [before, []];
  const timed = advanceClock(before, stamped);
  const event = { ...stamped, now: timed.now };
  let state = setClock(apply(timed, event), event);
  // After a failure, the next event tries again. To do so at once could loop for ever.
  while (event.kind !== "failed" && hasWork(state)) state = startWork(state, event);

  const effects = clockEffects(before, timed, state);
  const { screen, version, request } = state;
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
  // A repeated command goes further: it gives the next hint, or confirms a long walk.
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
  if (due) return carryOut(state, due, stamp);
  if (!isAction(queue[0])) return carryOut({ ...state, queue: queue.slice(1) }, queue[0], stamp);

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
function carryOut(state, { kind }, stamp) {
  const { screen, names, version } = state;
  // The next game must begin after this one ends, to count as the current game.
  const next = beginEntry(`${stamp.id}-next`, stamp.now + 1, stamp.zone);
  if (screen.tag === "ended" && kind === "restart")
    return { ...state, request: { kind: "record", names, version, entries: [next] } };
  if (screen.tag !== "playing" || screen.turn.ending) return state;

  const { opening, game, turn, time } = screen;
  if (kind === "begin" && !game) return record(state, screen, stamp, [], turn);
  if (kind === "give-up") return record(state, screen, stamp, [endEntry(screen, stamp, kind)]);
  if (kind === "restart" && turn.moves)
    return record(state, screen, stamp, [endEntry(screen, stamp, kind), next]);
  if (kind !== "time") return state;
  const deadline = stamp.now - (time - opening.limit);
  return record(state, screen, stamp, [{ ...endEntry(screen, stamp, kind), at: deadline }]);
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
  return entries.length ? record(state, screen, stamp, entries, turn) : { ...state, screen: after };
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
function record(state, screen, stamp, entries, turn) {
  const game = gameOf(screen, stamp);
  // A game dates from when its maze was opened, so a daily that is open at midnight still counts.
  if (!screen.game) entries = [beginEntry(game, state.openedAt, stamp.zone), ...entries];
  if (state.interval) entries = [state.interval, ...entries];
  const { names, version } = state;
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
      if (event.version === null) return outdated;
      const { shows } = event.replyTo;
      // A game that was left keeps its old version, so that no bookmark can bring it back.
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
