// Swaps each waiting picture for its PNG, and puts a link to that in place of the line below it.
/* global pngOf */

for (const host of document.querySelectorAll(".river-png[data-link]")) {
  const [image, line] = [host.querySelector("img"), host.querySelector("p")];
  const link = document.createElement("a");
  link.textContent = host.getAttribute("data-link");
  link.download = "river.png";
  link.style.cssText = `display:inline-block;padding:.6em 1em;border-radius:8px;
    background:#0072b2;color:#fff;font-weight:600;text-decoration:none`;
  host.removeAttribute("data-link");
  if (!image) continue;
  pngOf(image.src).then((png) => {
    image.width = image.naturalWidth;
    image.src = link.href = png;
    line?.replaceChildren(link);
  });
}
