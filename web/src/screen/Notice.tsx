import type { ComponentChildren } from "preact";
import { Icon } from "../components/Icon";
import "./Notice.css";

interface NoticeProps {
  title: string;
  urgent?: boolean;
  children?: ComponentChildren;
}

/** It takes the board's place when there is no hand to show. */
export function Notice({ title, urgent, children }: NoticeProps) {
  return (
    <div class={`notice ${urgent ? "urgent" : ""}`} role={urgent ? "alert" : undefined}>
      <h2>
        {urgent && <Icon name="warning" />} {title}
      </h2>
      {children && <p>{children}</p>}
    </div>
  );
}
