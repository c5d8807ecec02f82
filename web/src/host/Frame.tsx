import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { DemoPanel } from "../components/DemoPanel";
import { Countdown } from "./Countdown";
import { useHost } from "./context";
import { Toast } from "./controls";
import { KioskNotice } from "./Kiosk";
import { PhoneRequests } from "./Phones";
import "./Frame.css";

interface FrameProps {
  title: string;
  notices: string[];
  /** What is open in the page is closed when this changes. */
  page: string | number;
  /** It stays at the foot of the screen. */
  nav?: ComponentChildren;
  children: ComponentChildren;
}

/** Every tab and every step of the set-up is shown in this. */
export function Frame({ title, notices, page, nav, children }: FrameProps) {
  const { snapshot, problem } = useHost();
  useEffect(() => {
    scrollTo(0, 0); // With large text the whole page scrolls.
  }, [page]);
  return (
    <div class="console">
      <header>
        <h1>{title}</h1>
        <p class="bad" role="status">
          {problem ?? notices.join(" ")}
        </p>
        {snapshot.demo && <DemoPanel selfDealing={snapshot.demo.self_dealing} clears />}
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: so that the keyboard can scroll it */}
      <main key={page} class={problem ? "stale" : ""} tabIndex={0}>
        {children}
      </main>
      <Toast />
      <PhoneRequests />
      <footer>
        <KioskNotice />
        <Countdown />
        {nav}
      </footer>
    </div>
  );
}
