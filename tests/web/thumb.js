// Lists what is too small to read or to tap, and words that are broken across lines.
() => {
  const root = document.querySelector("dialog[open]") ?? document.body;
  const least = 0.75 * parseFloat(getComputedStyle(document.documentElement).fontSize);
  const faults = [];
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { data, parentElement: element } = walker.currentNode;
    // A card and the replay's table are pictures, and an address may break anywhere.
    const exempt = element.closest(".card, .screen, .gap, code");
    if (!data.trim() || !element.checkVisibility() || exempt) continue;
    const size = parseFloat(getComputedStyle(element).fontSize);
    if (size < least) faults.push(`${data} is ${size} px`);
    // A longer word may be wider than the screen.
    for (const { 0: word, index } of data.matchAll(/(?<![A-Za-z])[A-Za-z]{2,11}(?![A-Za-z])/g)) {
      const range = document.createRange();
      range.setStart(walker.currentNode, index);
      range.setEnd(walker.currentNode, index + word.length);
      const lines = [...range.getClientRects()].filter((box) => box.width > 1).map((box) => box.top);
      if (new Set(lines).size > 1) faults.push(`${word} is broken`);
    }
  }
  for (const control of root.querySelectorAll("a, button, input, select, summary")) {
    if (!control.checkVisibility()) continue;
    const { width, height } = (control.closest("label") ?? control).getBoundingClientRect();
    if (Math.min(width, height) < 43.9) faults.push(`${control.textContent} is ${width} by ${height}`);
  }
  if (root.scrollWidth > root.clientWidth) faults.push("it scrolls sideways");
  return faults;
}
