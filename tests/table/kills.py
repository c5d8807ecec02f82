"""SIGKILL at random moments: of the daemon in play, of enrolment, and of a process that only saves.

python -m tests.table.kills [--seed N] [--kills 200]
"""

import argparse
import itertools
import re
import subprocess
import sys
import threading
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import NamedTuple

import httpx

import equity
from table.log import Log, Save
from table.storage import hands, link_keys, logs, tags
from table.storage.database import damage, open_database
from tests.support import HEADS_UP, PATIENCE_S, POKERTABLE
from tests.table import nights


class Seen(NamedTuple):
    """What the room can see. It does not wait for the engine, so neither need the kills."""

    hand: int
    cards: int
    folded: int
    board: list[str]

    @classmethod
    def of(cls, state):
        cards = sum(seat["cards_read"] for seat in state["seats"])
        folded = sum(seat["status"] == "folded" for seat in state["seats"])
        return cls(state["hand"], cards, folded, state["board"])


def game(rng, dealt):
    """Scripts, each of which can be sent twice, and what they lead to."""
    for number in itertools.count(1):
        faces = rng.sample(equity.DECK, 9)
        dealt[number] = faces
        cards = [f"{'AB'[number % 2]}:{face}" for face in faces]
        # A restarted demo has only the cards that it last stored, so each script lays them again.
        two, third = (
            "".join(f"place seat{n // 2 + 1}a {cards[n]}\n" for n in which)
            for which in (range(4), (4, 5))
        )
        yield f"lift all\nwait 0.5\n{two}{third}", Seen(number, 6, 0, [])
        # From here on, only the database knows seat 3's cards.
        yield f"{two}host fold 3\nlift seat3a\nwait 0.3", Seen(number, 6, 1, [])
        flop = "".join(f"place board{n + 1} {cards[6 + n]}\n" for n in range(3))
        yield two + flop, Seen(number, 6, 1, faces[6:])


@contextmanager
def doomed(*command):
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield process
        finally:
            process.kill()


def kill_the_table(seed, kills, folder, longest_s=4.0):
    rng, dealt, resumed, rebuys = Random(seed), {}, 0, Rebuys()
    steps = game(rng, dealt)
    seen, (script, wanted) = Seen(0, 0, 0, []), next(steps)
    demo = [*POKERTABLE, "demo", "--manual", "--port", "0", "--open-view", "room", "--data", folder]
    for n in range(kills + 1):
        with doomed(*demo) as process:
            timer = threading.Timer(rng.uniform(0, longest_s), process.kill)
            if early := 0 < n < kills and rng.random() < 0.2:  # perhaps while it is starting
                timer.start()
            url = re.search(r"http://\S+", process.stdout.readline())
            assert url or early
            with httpx.Client(timeout=PATIENCE_S) as http, suppress(httpx.TransportError):
                now = url and Seen.of(http.get(f"{url[0]}api/state").json())
                assert not url or now >= seen, f"{seen} came back as {now}"
                resumed += bool(url and seen.hand)
                if not early and n < kills:
                    timer.start()
                while url and (n < kills or seen.hand < 2):
                    rebuys.make_one(http, url[0], folder)
                    http.post(f"{url[0]}api/sim", json={"script": script})
                    for _ in range(PATIENCE_S * 20):
                        reply = http.post(f"{url[0]}api/sim", json={"script": "wait 0.05\nshow"})
                        if (now := Seen.of(reply.json()["shown"][0])) == wanted:
                            break
                    assert now == wanted, f"{wanted} never came: {now}"
                    seen, (script, wanted) = wanted, next(steps)
        assert not damage(folder) or not seen.hand
        stored = nights.records(folder)[: max(0, seen.hand - 1)]
        assert [record.number for record in stored] == list(range(1, seen.hand))
        for record in stored:
            faces = dealt[record.number]
            holes = [{*faces[n : n + 2]} for n in (0, 2, 4)]
            assert [set(seat.cards) for seat in record.seats] == holes, record
            assert record.boards == (tuple(faces[6:]),), record
            assert record.seats[2].folded_on == "preflop", record
        if stored:
            check_the_delayed_view(folder, stored[-1].number)
    kept = f"{seen.hand - 1} finished hands and {rebuys.made} rebuys kept"
    return f"{kept}, and the hand in play resumed {resumed} times"


class Rebuys:
    """One that a kill cuts off is sent again, as the host would."""

    made, after = 0, None

    def make_one(self, http, url, folder):
        with open_database(folder) as database:
            host = {"Authorization": f"Bearer {link_keys.key(database, 'host')}"}
        # The scripts' folds are commands too, so the count is asked for only once for each rebuy.
        if self.after is None:
            self.after = http.get(f"{url}api/host", headers=host).json()["commands"]
        body = {"command": "rebuy 4 1", "after": self.after}
        http.post(f"{url}api/host", json=body, headers=host).raise_for_status()
        self.made, self.after = self.made + 1, None
        stacks = http.get(f"{url}api/host", headers=host).json()["betting"]["stacks"]
        assert stacks == {"4": self.made}, f"{self.made} rebuys came to {stacks}"


def check_the_delayed_view(folder, last):
    """Every hand is either still to come, or has had its turn."""
    with open_database(folder) as database:
        (queued, lag_s), now = logs.load_replays(database).schedule, logs.in_play(database).now
    numbers = [each.record.number for each in queued if each.record.number <= last]
    assert numbers == list(range(numbers[0], last + 1))
    assert numbers[0] == 1 or now >= queued[0].record.times.start + lag_s


def killed_after_a_while(rng, command, lines):
    """All that it printed. The kill comes a moment after one of its first lines."""
    with doomed(*command) as process:
        printed = [process.stdout.readline() for _ in range(rng.randint(1, lines))]
        with suppress(subprocess.TimeoutExpired):
            process.wait(rng.uniform(0, 0.02))
        process.kill()
        return "".join(printed) + process.stdout.read()


def kill_enrolment(seed, kills, folder):
    rng, announced, deck = Random(seed), set(), 1
    for _ in range(kills):
        command = [*POKERTABLE, "deck", "enrol", f"D{deck}", "--simulate", "--data", folder]
        printed = killed_after_a_while(rng, command, 30)
        announced |= {(f"D{deck}", *pair) for pair in re.findall(r"(\w\w) is tag (\w+)", printed)}
        with open_database(folder) as database:
            stored = {(*card, uid.hex().upper()) for uid, card in tags.load(database).items()}
        assert announced <= stored
        assert not damage(folder)
        deck = len(stored) // 52 + 1
    assert announced
    return f"{len(announced)} enrolled cards kept"


def kill_the_saver(seed, kills, folder):
    """Nearly every kill strikes within a transaction, which few of the daemon's do."""
    rng = Random(seed)
    nights.play(folder, f"{HEADS_UP}wait 1\nhost next")
    (first,) = nights.records(folder)
    for _ in range(kills):
        command = [sys.executable, "-m", "tests.table.kills", "--save-in", folder]
        last = int(killed_after_a_while(rng, command, 5).split()[-1])
        assert not damage(folder)
        with open_database(folder) as database:
            (count,) = database.execute("SELECT count(*) FROM hands").fetchone()
            assert count == hands.next_number(database) - 1 >= last
            assert hands.load(database, count) == replace(first, number=count, began_at=count)
            assert logs.in_play(database).read().cards.hand.number == count + 1
    return f"{count} hands kept, each whole"


def save_for_ever(folder):
    with open_database(folder) as database:
        last = hands.next_number(database) - 1  # The oldest hands have lost their logs.
        record, log = hands.load(database, last), logs.load(database, last)
        state = logs.in_play(database).read()
        for number in itertools.count(last + 1):
            in_play = Log(replace(state, cards=state.cards.renumbered(number + 1)))
            finished = replace(record, number=number, began_at=number), log
            hands.save(database, Save(in_play, None, [finished]))
            print(number, flush=True)


def trial(victim, seed, kills):
    with TemporaryDirectory() as folder:
        return f"{victim.__name__}, seed {seed}, {kills} kills: {victim(seed, kills, Path(folder))}"


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--kills", type=int, default=200, help="of each kind")
    parser.add_argument("--save-in", type=Path, help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.save_in:
        save_for_ever(options.save_in)
    seed, kills = options.seed, options.kills
    trials = [
        (kill_the_table, seed, kills // 2),  # in two halves, since it mostly waits
        (kill_the_table, seed + 1, kills - kills // 2),
        (kill_enrolment, seed, kills),
        (kill_the_saver, seed, kills),
    ]
    with ProcessPoolExecutor(3) as pool:
        for outcome in pool.map(trial, *zip(*trials, strict=True)):
            print(outcome, flush=True)


if __name__ == "__main__":
    main()
