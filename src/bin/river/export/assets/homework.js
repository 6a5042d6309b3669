// The homework: who the student is, their exercises, and the text that they hand in.
/* global ANSWERS, WORDS, part, worded, recall, remember, noteProgress, askIn, isRight */
/* global stepsOf, beTheComputer */

/** @type {HTMLElement[]} */
const sections = Array.from(document.querySelectorAll("[data-exercise]"));
const studentForm = /** @type {HTMLFormElement} */ (part(document, ".student"));
const [numberField, nameField] = studentForm.querySelectorAll("input");
const handIn = /** @type {HTMLTextAreaElement} */ (part(document, "textarea"));
const reminder = part(document, "#who").textContent;
let student = { number: "", name: "" };

/** `quiz/computer.rs` works out the same place from the number. */
function ownTable() {
  const { tables } = ANSWERS.own;
  const digits = [...student.number.replaceAll("-", "")].map((it) => parseInt(it, 36));
  return tables[digits.reduce((place, digit) => (10 * place + digit) % tables.length, 0)];
}

/**
 * Each number has answers of its own, so students who share a browser lose nothing.
 * @param {HTMLElement} section
 */
function homeworkKey(section, number = student.number) {
  return `homework/${number}/${section.dataset.exercise}`;
}

/** @param {HTMLElement} section */
function questionsOf(section) {
  const [index, key] = [section.dataset.question, homeworkKey(section)];
  return index ? [{ question: ANSWERS.questions[Number(index)], key }] : stepsOf(ownTable(), key);
}

/**
 * 32-bit FNV-1a, as in `quiz/hand_in.rs`.
 * @param {string} text
 */
function checksum(text) {
  const bytes = new TextEncoder().encode(text);
  const sum = bytes.reduce((sum, byte) => Math.imul(sum ^ byte, 0x01000193), 0x811c9dc5);
  return (sum >>> 0).toString(16).padStart(8, "0");
}

function writeHandIn() {
  const answers = sections.map((section) => {
    /** @type {Kept[]} */
    const kept = questionsOf(section).map(({ key }) => recall(key));
    const pairs = kept.filter((it) => it.last).map((it) => [...new Set([it.first, it.last])]);
    return pairs.map((pair) => pair.join("/")).join(";") || "-";
  });
  const [{ marker, format }, { number, name }] = [ANSWERS.own, student];
  const letters = name.replace(/[^\p{Alphabetic}\p{N}]/gu, "");
  const sums = checksum([number, ...answers].join("|")) + checksum(letters).slice(0, 4);
  handIn.value = [`${marker} ${format}`, number, name, ...answers, sums, "end"].join(" | ");

  const left = sections.flatMap((section, n) =>
    questionsOf(section).every(({ question, key }) => isRight(question, key)) ? [] : [n + 1],
  );
  const [all, done] = [sections.length, sections.length - left.length];
  const rest = left.length ? ` ${worded("left", left.join(WORDS.and))}` : "";
  part(document, "#score").textContent = worded("right", all, done) + rest;
  part(document, "#hand-in [role=status]").textContent = "";
  noteProgress(done, all);
  // The grid shows which points are safe.
  part(document, ".desk").classList.toggle("withheld", answers[0] === "-");
}

/** Takes the number and name that have been typed, if they will do. */
function begin() {
  const number = numberField.value.normalize("NFKC").replace(/\s/g, "").toUpperCase();
  const name = nameField.value.normalize("NFKC").replace(/[\p{C}\s|<>&"\\]+/gu, " ").trim();
  const isNumber = /^[A-Z\d-]{1,24}$/.test(number) && /\d/.test(number);
  const fault = !isNumber ? WORDS.unnumbered : !/\p{L}/u.test(name) && WORDS.unnamed;
  part(document, "#who").textContent = fault || reminder;
  if (fault) return;
  // Whoever corrects their number keeps the answers that do not depend on it.
  for (const section of sections.filter((it) => it.dataset.question && name === student.name)) {
    const key = homeworkKey(section, number);
    if (!recall(key).last) remember(key, recall(homeworkKey(section)));
  }
  student = { number, name };
  remember("student", student);
  part(document, "#paper").hidden = false;
  for (const section of sections) {
    if (section.dataset.question) askIn(section, homeworkKey(section), writeHandIn);
    else beTheComputer(section, ownTable(), homeworkKey(section), writeHandIn);
  }
  writeHandIn();
}

studentForm.addEventListener("submit", (event) => {
  event.preventDefault();
  begin();
});
// Nothing is handed in under a number or name other than the one that the form shows.
studentForm.addEventListener("input", () => (part(document, "#paper").hidden = true));
// The page may be open in two tabs.
addEventListener("focus", () => student.number && writeHandIn());

part(document, "#copy").addEventListener("click", () => {
  writeHandIn();
  handIn.select();
  handIn.setSelectionRange(0, handIn.value.length);
  // The newer clipboard needs HTTPS, which a classroom's own network lacks.
  const isCopied = document.execCommand("copy");
  part(document, "#hand-in [role=status]").textContent = isCopied ? WORDS.copied : WORDS.select;
});
part(document, "#save").addEventListener("click", () => {
  writeHandIn();
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([`${handIn.value}\n`], { type: "text/plain" }));
  link.download = `${student.number}_${student.name}.txt`;
  link.click();
  part(document, "#hand-in [role=status]").textContent = WORDS.saved;
});

// Unless it was reached from the front page, this one may have been sent by itself.
part(document, "nav").hidden = location.hash !== "#listed";
({ number: numberField.value = "", name: nameField.value = "" } = recall("student"));
if (numberField.value) begin();
