import { useState } from "preact/hooks";
import { useHost } from "./context";
import { Button, TextForm } from "./controls";
import { useCommand } from "./useCommand";

/** It takes a tap to open, since most hosts never want one. */
export function BotChoice({ seat, seated }: { seat: number; seated(): void }) {
  const { bots, betting } = useHost();
  const [open, setOpen] = useState(false);
  const command = useCommand();
  const choose = async (bot: string) => (await command(`bot ${seat} ${bot.trim()}`)) && seated();
  if (!open) return <Button onClick={() => setOpen(true)}>A bot</Button>;
  return (
    <>
      <p class="hint">
        Deal a bot its cards face down. The TV says what it does, and a neighbour moves its chips.
        {!betting.blinds && " It needs the bets to be recorded: start that under Bets."}
      </p>
      <div class="names wrap">
        {bots.map((bot) => (
          <Button key={bot} guarded onClick={() => choose(bot)}>
            {bot}
          </Button>
        ))}
      </div>
      <TextForm label="Or a bot's address" action="Seat it" submit={choose} />
    </>
  );
}
