import type { NightSummary, Nights } from "#schema";
import { linkTo, withKey } from "../address";
import { named } from "../words";
import { EmptyState, Loading } from "./EmptyState";
import { Export } from "./Export";
import { chosen, type ListProps, Pager, PlayerFilter } from "./lists";
import { dateOf, handsAndTimes, listed } from "./words";
import "./NightList.css";

export function NightList({ answer, problem, pending, filter }: ListProps<Nights>) {
  if (!answer) return <Loading problem={problem} />;
  const { nights, older, players } = answer;
  if (!nights.length && !filter.player && !filter.before) {
    return (
      <EmptyState title="No hands yet">A hand goes on record once the next is dealt.</EmptyState>
    );
  }
  const who = chosen(players, filter);
  return (
    <>
      <div class="spread">
        <h2>{who ? `${named(who)}'s nights` : "Every night"}</h2>
        <div class="tools">
          <PlayerFilter players={players} filter={filter} />
        </div>
      </div>
      <ol class="tiles" aria-label="Nights" aria-busy={pending}>
        {nights.map((night) => (
          <Night key={night.night} night={night} player={filter.player} />
        ))}
      </ol>
      {!nights.length && (
        <EmptyState title="No nights here">Choose another player, or all.</EmptyState>
      )}
      <Pager of="nights" older={older} filter={filter} />
      <Export
        what={who ? `all of ${named(who)}'s hands` : "every hand"}
        choice={{ player: filter.player }}
      />
    </>
  );
}

function Night({ night, player }: { night: NightSummary; player?: string }) {
  const part = (parts: Intl.DateTimeFormatOptions) => dateOf(night.began_at, parts);
  const [over, day, under] = night.dated
    ? [
        part({ weekday: "short" }),
        part({ day: "numeric" }),
        part({ month: "short", year: "numeric" }),
      ]
    : ["Date", "?", "unknown"];
  return (
    <li class="night tile panel">
      <p class="date centred">
        <span>{over}</span> <b>{day}</b> <span>{under}</span>
      </p>
      <h3>
        <a {...linkTo({ night: `${night.night}`, player })}>Night {night.night}</a>
      </h3>
      <a
        class="button"
        href={withKey(`report?night=${night.night}`)}
        aria-label={`Report of night ${night.night}`}
      >
        Report
      </a>
      <div>
        <p>{listed(night.players)}</p>
        <p class="hint">{handsAndTimes(night)}</p>
      </div>
    </li>
  );
}
