// Asks a question, looks up the reply to an answer, and keeps both. Rust has worked out every reply.
/* global html, part, recall, remember, keepLegible, makeInput */
/* exported ANSWERS, replyTo, isRight, showReply, ask, askIn */

/** @type {Answers} */
const ANSWERS = JSON.parse(part(document, "#answers").textContent ?? "");

/**
 * @param {Question} question
 * @param {string | undefined} answer
 */
function replyTo({ replies }, answer) {
  if (typeof answer !== "string") return undefined;
  const fits = (/** @type {string} */ pattern) =>
    pattern === "*" ||
    (pattern.length === answer.length && [...pattern].every((it, n) => it === "?" || it === answer[n]));
  return ANSWERS.replies[replies.find(([pattern]) => fits(pattern))?.[1] ?? -1];
}

/**
 * Whether the last answer that is kept under `key` is right.
 * @param {Question} question
 * @param {string} key
 */
function isRight(question, key) {
  return replyTo(question, recall(key).last)?.isRight ?? false;
}

/**
 * A paragraph in which what stands between backticks is code.
 * @param {string} text
 */
function paragraph(text) {
  return html("p", "", ...text.split("`").map((it, n) => (n % 2 ? html("code", "", it) : it)));
}

/**
 * @param {HTMLElement} box
 * @param {Feedback | undefined} reply
 * @param {string} answer
 */
function showReply(box, reply, answer = "") {
  const whole = reply?.text ?? reply?.html?.map((n) => ANSWERS.pieces[n]).join("") ?? "";
  const text = whole.replaceAll("¤", answer.replace(/[^\d,-]/g, ""));
  // Unlike innerHTML, a fragment runs the script that starts a player.
  const parts = reply?.html
    ? [document.createRange().createContextualFragment(text)]
    : text.split("\n").map(paragraph);
  box.className = `reply ${!reply ? "" : reply.isRight ? "right" : "wrong"}`;
  box.replaceChildren(...(reply ? parts : []));
  for (const image of box.querySelectorAll(".river-report > img")) {
    const frame = html("div", "output");
    image.replaceWith(frame);
    frame.append(image);
    keepLegible(frame);
  }
}

/**
 * Puts a question into the `.ask` of a section, and its replies into the `.reply`.
 * @param {HTMLElement} section
 * @param {Question} question
 * @param {string} key Under which its answers are kept.
 * @param {() => void} onAnswer
 */
function ask(section, question, key, onAnswer) {
  const box = part(section, ".reply");
  /** @type {(reply: Feedback | undefined, answer?: string) => void} */
  const tell = (reply, answer) => {
    showReply(box, reply, answer);
    // The same reply twice should still look like a new one.
    box.animate({ opacity: [0.3, 1] }, 200);
    box.querySelector("p")?.scrollIntoView({ block: "nearest" });
  };
  const input = makeInput(question.input, `${recall(key).draft ?? ""}`, {
    draft(draft) {
      remember(key, { ...recall(key), draft });
      box.classList.add("stale");
    },
    answer(last) {
      /** @type {[Kept, Feedback | undefined]} */
      const [kept, reply] = [recall(key), replyTo(question, last)];
      const [first, wasRight] = [kept.first ?? last, kept.wasRight || reply?.isRight];
      remember(key, { ...kept, first, last, wasRight, checked: kept.draft });
      tell(reply, last);
      settle();
      onAnswer();
    },
    complain: (sentence) => tell({ isRight: false, text: `✗ ${sentence}` }),
  });
  // An option answers at one tap, so a stray one must not undo the right answer.
  const settle = () => {
    for (const option of input.querySelectorAll(".options [aria-pressed=false]")) {
      option.toggleAttribute("disabled", isRight(question, key));
    }
  };
  settle();
  part(section, ".ask").replaceChildren(paragraph(question.prompt), input);
}

/**
 * Asks the one question that a section names, as the student left it.
 * @param {HTMLElement} section
 * @param {string} key
 * @param {() => void} onAnswer
 */
function askIn(section, key, onAnswer) {
  const question = ANSWERS.questions[Number(section.dataset.question)];
  /** @type {Kept} */
  const { last, draft, checked } = recall(key);
  ask(section, question, key, onAnswer);
  showReply(part(section, ".reply"), replyTo(question, last), last);
  part(section, ".reply").classList.toggle("stale", draft !== checked);
}
