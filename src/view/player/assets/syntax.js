// Colours a line of Rust, for the player and for the exported pages.
/* global html */
/* exported coloured */

/** What each colour of Rust's syntax covers. The first that matches wins. */
const SYNTAX = {
  comment: /\/\/.*/,
  string: /"(?:\\.|[^"\\])*"/,
  keyword: /\b(?:as|break|const|continue|else|fn|for|if|in|let|loop|match|mut|return|while)\b/,
  number: /\b(?:\d\w*|true|false)\b/,
  type: /\b(?:[A-Z]\w*|bool|[iu](?:32|64|size))\b/,
  pointer: /->/,
};
const TOKEN = new RegExp(
  Object.values(SYNTAX)
    .map(({ source }) => `(${source})`)
    .join("|"),
);

/** @param {string} line */
function coloured(line) {
  // A split gives the plain text before each token, and then a piece for each colour.
  const looks = ["", ...Object.keys(SYNTAX)];
  return line.split(TOKEN).flatMap((piece, index) => {
    const look = looks[index % looks.length];
    return piece ? [look ? html("span", look, piece) : piece] : [];
  });
}
