export interface TabsProps {
  label: string;
  /** Each has the attributes of its link, and `open` if it leads to what is on screen. */
  tabs: { title: string; href: string; open?: boolean }[];
}

export function Tabs({ label, tabs }: TabsProps) {
  return (
    <nav class="tabs wrap" aria-label={label}>
      {tabs.map(({ title, open, ...link }) => (
        <a key={title} aria-current={open ? "page" : undefined} {...link}>
          {title}
        </a>
      ))}
    </nav>
  );
}
