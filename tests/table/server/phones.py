"""A player's phone, for tests of the app in one process."""


def ask_for(table, seat, name=None, **options):
    """Returns the key of a phone that waits for the host."""
    body = {"seat": seat} | ({"name": name} if name else {})
    return (
        table.ask("POST", "api/join", None, json=body, **options).raise_for_status().json()["key"]
    )


def you(table, key):
    return table.ask("GET", "api/player", key).raise_for_status().json()


def confirm(table, key):
    number = you(table, key)["request"]["number"]
    table.ask("POST", f"api/host/phone-requests/{number}").raise_for_status()
    return key


def join(table, seat, name=None):
    return confirm(table, ask_for(table, seat, name))


def act(table, key, command, **more):
    """Returns the reason, or that for the refusal."""
    reply = table.ask("POST", "api/player", key, json={"command": command, **more}).json()
    return reply.get("reason") or reply["detail"]


def in_play(table, key):
    return [sorted(seat["cards"]) for seat in table.state(key)["seats"][:2]]


def on_record(table, key, number=1):
    table.saved()
    hand = table.ask("GET", f"api/history/hands/{number}", key).raise_for_status().json()["hand"]
    return [sorted(seat["cards"]) for seat in hand["seats"]]
