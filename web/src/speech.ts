/** A browser may refuse to speak until the page has been tapped. */
export function utter(text: string, refused?: () => void) {
  if (!("speechSynthesis" in window)) return;
  const utterance = new SpeechSynthesisUtterance(text);
  utterance.lang = "en";
  utterance.onerror = ({ error }) => error === "not-allowed" && refused?.();
  speechSynthesis.speak(utterance);
}
