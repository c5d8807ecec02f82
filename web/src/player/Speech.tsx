// Speaks the hand, through the phone's voice or the player's screen reader.

import { useEffect, useRef, useState } from "preact/hooks";
import type { Player, Snapshot } from "#schema";
import { utter } from "../speech";
import { type Cues, cuesOf } from "./words";

const VOICES = { off: "Off", phone: "In the phone's voice", reader: "Through my screen reader" };
const LOGGED = 5;

type Voice = keyof typeof VOICES;

/** It is off whenever the page opens, as nothing can tell whether an earpiece is in. */
export function useSpeech(table: Snapshot | undefined, player: Player) {
  const [voice, setVoice] = useState<Voice>("off");
  const [log, setLog] = useState<[number, string][]>([]);
  const said = useRef<Cues>({});
  const cues = table && voice !== "off" ? cuesOf(table, player) : undefined;

  function say(texts: string[]) {
    const text = texts.filter(Boolean).join(" ");
    if (text && voice === "phone") utter(text);
    else if (text) setLog((old) => [...old.slice(1 - LOGGED), [(old.at(-1)?.[0] ?? 0) + 1, text]]);
  }
  useEffect(() => {
    // What was waiting to be said is out of date after a sleep, or at a new deal.
    if (!cues || cues.hand !== said.current.hand) window.speechSynthesis?.cancel();
    if (!cues) setLog([]);
    const old = cues?.hand === said.current.hand ? said.current : {};
    say(Object.entries(cues ?? {}).flatMap(([topic, text]) => (text === old[topic] ? [] : text)));
    said.current = cues ?? {};
  }, [JSON.stringify(cues)]);
  useEffect(() => {
    // A phone that sleeps says nothing.
    const lock = cues && navigator.wakeLock?.request("screen").catch(() => {});
    return () => void lock?.then((held) => held?.release());
  }, [!cues]);

  function choose(chosen: Voice) {
    if (chosen === "phone") utter(""); // An iPhone speaks only once a tap has made it.
    setVoice(chosen);
  }
  return { voice, choose, log, repeat: () => say(Object.values(cues ?? {})) };
}

type SpeechProps = ReturnType<typeof useSpeech> & { table: Snapshot };

export function SpeechChoice({ voice, choose, repeat, table }: SpeechProps) {
  const voices = Object.entries(VOICES).filter(
    ([each]) => each !== "phone" || "speechSynthesis" in window,
  );
  return (
    <>
      {voice !== "off" && (
        <button type="button" onClick={repeat}>
          Say it all again
        </button>
      )}
      <details class="panel">
        <summary>Speak the hand{voice !== "off" && ": on"}</summary>
        <fieldset class="column">
          <legend>
            {table.cards_to_phones
              ? "Put an earpiece in first, because your own cards will be spoken."
              : "You will hear the board and the bets. For your own cards too, ask the host to " +
                'turn on "Phones get their own cards in play", and put an earpiece in.'}
          </legend>
          {voices.map(([each, label]) => (
            <label key={each} class="inline">
              <input
                type="radio"
                name="voice"
                checked={each === voice}
                onChange={() => choose(each as Voice)}
              />
              {label}
            </label>
          ))}
        </fieldset>
      </details>
    </>
  );
}
