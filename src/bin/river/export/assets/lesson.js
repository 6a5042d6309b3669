/* global RevealHighlight */
"use strict";

for (const code of document.querySelectorAll("code.language-rust")) {
  RevealHighlight().hljs.highlightElement(code);
}
