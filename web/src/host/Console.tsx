import { useEffect, useState } from "preact/hooks";
import type { Console as HostConsole, Snapshot } from "#schema";
import { request } from "../api";
import { DemoPanel } from "../components/DemoPanel";
import { notices, STREETS } from "../words";
import { Bets } from "./Bets";
import { HostContext, type Message } from "./context";
import { Toast } from "./controls";
import { Decks } from "./Decks";
import { Hand } from "./Hand";
import { Links } from "./Links";
import { Players } from "./Players";
import { Readers } from "./Readers";
import { Results } from "./results/Results";
import { Settings } from "./Settings";
import "./Console.css";

const TABS = { Hand, Bets, Players, Decks, Readers, Links, Settings };
const MESSAGE_MS = 4000;

type Tab = keyof typeof TABS;

interface ConsoleProps {
  snapshot: Snapshot;
  console: HostConsole;
  problem?: string;
  hostKey: string;
  setKey(key: string): void;
}

export function Console({ snapshot, console, problem, hostKey, setKey }: ConsoleProps) {
  const [tab, setTab] = useState<Tab>(
    console.deck_work || !console.decks.length ? "Decks" : console.betting.blinds ? "Bets" : "Hand",
  );
  const [message, say] = useState<Message>();
  useEffect(() => {
    const timer = setTimeout(() => message?.bad || say(undefined), MESSAGE_MS);
    return () => clearTimeout(timer);
  }, [message]);

  // A Pi with no internet has no date, and forgets this at each boot.
  useEffect(() => {
    if (problem) return;
    request("PUT", "host/clock", { unix_time: Date.now() / 1000 }, hostKey).catch(() => {});
  }, [problem]);

  function ask(method: string, path: string, body?: object) {
    say(undefined);
    return request(method, `host${path}`, body, hostKey).catch((error) => {
      say({ text: error.message, bad: true });
      return undefined;
    });
  }

  function peek(path: string) {
    const reply = request("GET", `host${path}`, undefined, hostKey);
    return reply.then((answer) => answer.json()).catch(() => undefined);
  }

  const { hand, street, demo } = snapshot;
  const Shown = TABS[tab];
  return (
    <HostContext value={{ ...console, snapshot, message, say, ask, peek, setKey }}>
      <div class="console">
        <header>
          <h1>
            {street === "idle" ? "Waiting for the deal" : `Hand ${hand} · ${STREETS[street]}`}
          </h1>
          <p class="bad" role="status">
            {problem ?? notices(snapshot).join(" ")}
          </p>
          {demo && <DemoPanel selfDealing={demo.self_dealing} clears />}
        </header>
        <Results>
          {/* A sheet that was opened for one hand must not act on the next. */}
          <main
            key={tab === "Hand" ? hand : tab}
            class={problem ? "stale" : ""}
            // biome-ignore lint/a11y/noNoninteractiveTabindex: so that the keyboard can scroll it
            tabIndex={0}
          >
            <Shown />
          </main>
        </Results>
        <Toast />
        <nav>
          {(Object.keys(TABS) as Tab[]).map((each) => (
            <button
              key={each}
              type="button"
              aria-current={each === tab}
              onClick={() => {
                setTab(each);
                say(undefined);
              }}
            >
              {each}
            </button>
          ))}
        </nav>
      </div>
    </HostContext>
  );
}
