// The lists of nights and of hands share these controls.

import type { Who } from "#schema";
import { linkTo, navigate } from "../address";
import { type Option, Select } from "../components/Select";
import type { Answered } from "../useAnswer";
import "./lists.css";

/** The address and the server both take it in this form. */
export type Filter = { night?: string; player?: string; before?: string; tab?: string };

export type ListProps<T> = Answered<T> & { filter: Filter };

export function chosen(players: Who[], { player }: Filter): Who | undefined {
  return players.find(({ id }) => `${id}` === player);
}

export function PlayerFilter({ players, filter }: { players: Who[]; filter: Filter }) {
  return (
    <Select
      label="Player"
      value={filter.player ?? ""}
      options={[["", "All players"], ...players.map(({ id, name }): Option => [id, name])]}
      choose={(player) => navigate({ night: filter.night, player })}
    />
  );
}

export function Pager({ of, older, filter }: { of: string; older: number | null; filter: Filter }) {
  if (!older && !filter.before) return null;
  return (
    <nav class="pager buttons" aria-label="Pages">
      {filter.before && (
        <a class="button" {...linkTo({ ...filter, before: undefined })}>
          Latest {of}
        </a>
      )}
      {older && (
        <a class="button" {...linkTo({ ...filter, before: `${older}` })}>
          Older {of}
        </a>
      )}
    </nav>
  );
}
