// Has the browser turn an SVG into a PNG. It has the fonts, Chinese ones too, and costs no build.
/* exported pngOf */

/**
 * A PNG of twice the SVG's size, as far as every browser's canvas allows, as a `data:` address.
 * @param {string} address The SVG, as a `data:` address.
 */
async function pngOf(address) {
  const image = new Image();
  image.src = address;
  await image.decode();
  const scale = Math.min(2, 4096 / Math.sqrt(image.width * image.height));
  const canvas = document.createElement("canvas");
  [canvas.width, canvas.height] = [image.width * scale, image.height * scale];
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return canvas.toDataURL("image/png");
}
