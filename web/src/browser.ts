// Tells a browser that is too old what to do. This runs before the page, and must be ES5.

var root = document.documentElement;
var isForTelevisions = root.getAttribute("data-chromium") === "79";
// These came with Chromium 79 and 111.
var feature = isForTelevisions ? "(width: min(0px, 0px))" : "(color: color-mix(in srgb, red, red))";
var advice = isForTelevisions
  ? "It needs Chromium 79 or later. Plug the Pi or a laptop into this screen, or update the browser."
  : "Update it, or use Chrome 111, Safari 16.4, Firefox 115 or later.";
var sentence = document.createElement("p");

if (!(window.CSS && typeof CSS.supports === "function" && CSS.supports(feature))) {
  root.setAttribute("data-too-old", "");
  document.title = sentence.textContent = `This browser is too old for this page. ${advice}`;
  sentence.setAttribute("role", "alert");
  sentence.style.cssText = "padding: 1em; font: 2em/1.3 sans-serif; background: #000; color: #fff";
  // The overlay may be on a stream, so it explains itself only when it is asked to.
  if (root.getAttribute("data-page") !== "overlay" || /[?#&]explain/.test(location.href)) {
    document.body.appendChild(sentence);
  }
}
