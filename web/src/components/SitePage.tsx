import type { ComponentChildren } from "preact";
import { keptKey } from "../host/keptKey";
import { type Page, SiteNav } from "./SiteNav";
import { Tabs, type TabsProps } from "./Tabs";

interface SitePageProps {
  page: Page;
  title: string;
  tabs?: TabsProps["tabs"];
  children: ComponentChildren;
}

/** The pages that are for reading share this frame. On the host's phone it leads to the console. */
export function SitePage({ page, title, tabs, children }: SitePageProps) {
  return (
    <>
      <header>
        <div class="site-bar spread">
          <b>Smart poker table</b>
          <SiteNav current={page} more={keptKey() ? { host: "Console" } : {}} />
        </div>
        <div class="page-header spread">
          <h1>{title}</h1>
          {tabs && <Tabs label={title} tabs={tabs} />}
        </div>
      </header>
      {children}
    </>
  );
}
