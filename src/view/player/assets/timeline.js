// Reads the events once, so that the player can show any moment without replaying those before it.
/* exported makeTimeline, pathTo, isTry, isDeadEnd */

/** @param {Move | null} move */
function isTry(move) {
  return move !== null && move.kind !== "backtrack" && move.kind !== "solution";
}

/**
 * Whether the search left without any try from here having been accepted.
 * @param {Visit} visit
 */
function isDeadEnd({ left, passed, solved }) {
  return left < Math.min(passed, solved);
}

/**
 * The visits from the start to `end`.
 * @template {Move} M
 * @param {Visit<M>} end
 */
function pathTo(end) {
  const path = [end];
  for (let visit = end.parent; visit; visit = visit.parent) path.push(visit);
  return path.reverse();
}

/**
 * `moments[n]` is the search after n events, and `visits` is its tree, in the order of growth.
 * @template {Move} M
 * @param {PlayerData<M>} data
 */
function makeTimeline({ root, firstK, events, moves, opening }) {
  const never = { left: Infinity, solved: Infinity, passed: Infinity };
  /** @type {Visit<M>} */
  let end = { ...never, parent: null, by: root, k: firstK, lane: 0, entered: 0, tries: [] };
  const visits = [end];
  const tally = { tries: 0, backtracks: 0, solutions: 0 };
  /** @type {Moment<M>[]} */
  const moments = [{ question: opening[0], move: null, from: end, end, tally: { ...tally } }];
  let lanes = 1;
  for (const [question, index] of events) {
    const [move, time] = [moves[index], moments.length];
    /** @type {Visit<M>} */
    const from = isTry(move) ? end : (end.parent ?? end);
    const undone = move.kind === "backtrack" ? end : undefined;
    if (undone) {
      tally.backtracks++;
      undone.left = time;
      end = from;
    } else if (move.kind === "solution") {
      tally.solutions++;
      end.solved = Math.min(end.solved, time);
    } else {
      tally.tries++;
      from.tries.push({ move, time });
    }
    if (move.kind === "accept") {
      const lane = from.passed < time ? lanes++ : from.lane;
      from.passed = Math.min(from.passed, time);
      end = { ...never, parent: from, by: move, k: from.k + 1, lane, entered: time, tries: [] };
      visits.push(end);
    }
    moments.push({ question, move, from, end, undone, tally: { ...tally } });
  }
  return { moments, visits };
}
