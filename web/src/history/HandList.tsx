import type { Hands } from "#schema";
import { withKey } from "../address";
import { named } from "../words";
import { EmptyState, Loading } from "./EmptyState";
import { Export } from "./Export";
import { HandTile } from "./HandTile";
import { chosen, type ListProps, Pager, PlayerFilter } from "./lists";
import { useNightsFrom } from "./useNights";
import { handsAndTimes, whenOf } from "./words";

export function HandList({ answer, problem, pending, filter }: ListProps<Hands>) {
  const { nights = [], players = [] } = useNightsFrom(answer?.hands[0]?.hand) ?? {};
  if (!answer) return <Loading problem={problem} />;
  const { night, player } = filter;
  const about = nights.find((each) => `${each.night}` === night);
  const who = chosen(players, filter);
  return (
    <>
      <div class="spread">
        <div>
          <h2>
            Night {night}
            {about && ` · ${whenOf(about)}`}
          </h2>
          <p class="hint">{about ? handsAndTimes(about) : "\u00a0"}</p>
        </div>
        <div class="tools">
          <PlayerFilter players={players} filter={filter} />
          <a class="button" href={withKey(`report?night=${night}`)}>
            The night's report
          </a>
        </div>
      </div>
      {answer.damaged.map((hand) => (
        <p key={hand} class="hint bad">
          Hand {hand} is damaged, and can't be read. A backup may have it whole.
        </p>
      ))}
      {answer.hands.length + answer.damaged.length ? (
        <>
          <ol class="tiles" aria-label="Hands" aria-busy={pending}>
            {answer.hands.map((hand) => (
              <HandTile key={hand.hand} hand={hand} player={player} />
            ))}
          </ol>
          <Pager of="hands" older={answer.older} filter={filter} />
          <Export
            what={who ? `${named(who)}'s hands of night ${night}` : `night ${night}`}
            choice={{ night, player }}
          />
        </>
      ) : (
        <EmptyState title="No hands here">
          {who
            ? `${named(who)} was not dealt in on this night.`
            : "Choose another night or player."}
        </EmptyState>
      )}
    </>
  );
}
