import type { ComponentChildren } from "preact";
import { Tabs } from "../components/Tabs";

const TABS = { Nights: "history", Report: "report", Shuffles: "history?tab=shuffles" };

export function HistoryPage({
  tab,
  children,
}: {
  tab: keyof typeof TABS;
  children: ComponentChildren;
}) {
  const tabs = Object.entries(TABS).map(([title, href]) => ({ title, href, open: title === tab }));
  return (
    <>
      <header class="page-header spread">
        <h1>History</h1>
        <Tabs label="History" tabs={tabs} />
      </header>
      <main class="column">{children}</main>
    </>
  );
}
