// Keeps a student's answers in the browser or, if that refuses, until the page is closed.
/* exported recall, remember, noteProgress */

/** @type {Map<string, string>} What the browser would not take. */
const unstored = new Map();

/**
 * @param {string} key
 * @returns {any} What was remembered, or an empty record.
 */
function recall(key) {
  try {
    return JSON.parse(unstored.get(key) ?? localStorage.getItem(`river/${key}`) ?? "") ?? {};
  } catch {
    return {};
  }
}

/**
 * @param {string} key
 * @param {object} value
 */
function remember(key, value) {
  const text = JSON.stringify(value);
  try {
    localStorage.setItem(`river/${key}`, text);
    unstored.delete(key);
  } catch {
    unstored.set(key, text);
    document.querySelector(".unstored")?.removeAttribute("hidden");
  }
}

/**
 * Tells the front page how many of this page's exercises are done. Firefox gives each file on a
 * disk a storage of its own, so the link to the front page carries the numbers too.
 * @param {number} done
 * @param {number} all
 */
function noteProgress(done, all) {
  const page = location.pathname.split("/").pop();
  remember(`progress/${page}`, { done, all });
  const home = /** @type {HTMLAnchorElement | null} */ (document.querySelector("a.home"));
  if (home) home.hash = `${page}/${done}/${all}`;
}

remember("probe", {});
