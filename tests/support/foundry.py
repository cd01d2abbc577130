"""The built system, unzipped and loaded by the stand-in for Foundry, with a frame for each user."""

import json
import threading
import zipfile
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from shutil import copytree

from playwright.sync_api import expect

from tests.support.node import run_node

STAND_IN = Path(__file__).parents[1] / "integrations" / "foundry" / "stand-in"
# Every seed is then "07" sixteen times, whose first d100 of `hit` is neither a critical nor a fumble.
FIXED_SEEDS = "crypto.getRandomValues = (bytes) => bytes.fill(7)"
ICON = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 8 8"></svg>'

# He cannot miss, and each shot deals 10 damage for 4 of his 8 AP.
GUNMAN = {
    "stats": {"maxHitPoints": 40, "maxActionPoints": 8},
    "skills": [{"skill": "SMALL_GUNS", "value": 190}],
    "weapon": {"name": "Pistol", "kind": "PISTOL", "damage": "1d1", "damageBonus": 9, "actionPoints": 4}
    | {"loaded": 6, "magazine": 6},
}


def actor(name, character, hit_points, action_points, kind="character", **ownership):
    """An actor in stored format 1. Worlds hold these for ever, so this must not change."""
    system = {
        "format": 1,
        "snapshot": json.dumps(character),
        "hitPoints": {"value": hit_points, "max": hit_points},
        "actionPoints": {"value": action_points, "max": action_points},
    }
    return {"name": name, "type": kind, "img": "/icons/svg/mystery-man.svg"} | {
        "system": system,
        "ownership": ownership,
        "effects": [],
    }


def token(name, actor_id, column, row, *, linked=False):
    place = {"scene": "camp", "x": column * 100, "y": row * 100, "elevation": 0, "width": 1, "height": 1}
    state = {"actorLink": linked, "disposition": 1 if linked else -1, "hidden": False}
    return {"name": name, "actorId": actor_id, **place, **state}


def wall(column, rows=(-20, 20), *, move=20, sight=20, **more):
    """One that runs down the scene, along the left edge of a column. 20 blocks, 10 limits and 0 does not."""
    ends = [column * 100, rows[0] * 100, column * 100, rows[1] * 100]
    return {"scene": "camp", "c": ends, "move": move, "sight": sight, "door": 0, "ds": 0} | more


def small_world():
    """A world's documents: three users, three actors, their tokens, and an encounter that has not begun."""
    return {
        "User": {
            "gm": {"name": "Gamemaster", "role": 4},
            "assistant": {"name": "Assistant", "role": 3},
            "player": {"name": "Player", "role": 1},
        },
        "Scene": {"camp": {"name": "Camp", "grid": {"size": 100, "distance": 1, "units": "m"}}},
        "Actor": {
            "ian": actor("Ian", GUNMAN, 40, 8, player=3),
            "tycho": actor("Tycho", GUNMAN, 40, 8),
            "raider": actor("Raider", {"stats": {"maxHitPoints": 30}}, 30, 7, "npc"),
        },
        "Token": {
            "ian": token("Ian", "ian", 0, 0, linked=True),
            "tycho": token("Tycho", "tycho", 0, 5, linked=True),
            "boss": token("Boss", "raider", 6, 0),
            "thug": token("Thug", "raider", 6, 12),
        },
        "Wall": {},
        "Combat": {"fight": {"round": 0, "turn": None}},
        "Combatant": {
            name: {"tokenId": name, "initiative": None, "hidden": False} for name in ("boss", "ian", "thug")
        },
    }


class QuietHandler(SimpleHTTPRequestHandler):
    def end_headers(self):
        self.send_header("Cache-Control", "max-age=600")  # the frames load the same files
        super().end_headers()

    def log_message(self, *_):
        pass


def install(built, root):
    """Make `root` a folder like Foundry's, with the zip unpacked as the guide says."""
    with zipfile.ZipFile(built / "wasteland-rules-foundry.zip") as archive:
        archive.extractall(root / "systems" / "wasteland-rules")
    copytree(STAND_IN, root, dirs_exist_ok=True)
    run_node(str(STAND_IN.parent / "bundle_stand_in.js"), str(root))
    (root / "icons" / "svg").mkdir(parents=True)
    (root / "icons" / "svg" / "mystery-man.svg").write_text(ICON)
    return root


@contextmanager
def served(root):
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(QuietHandler, directory=root)) as files:
        threading.Thread(target=files.serve_forever, daemon=True).start()
        try:
            yield f"http://127.0.0.1:{files.server_port}/"
        finally:
            files.shutdown()


class Seat:
    """One user's screen."""

    def __init__(self, frame):
        self.run = frame.evaluate
        self.locator = frame.locator
        self.window = frame.locator(".application").last
        self.cards = frame.locator(".wr-card")
        self.trigger = self.window.locator(".attack-button")
        self.warnings = frame.locator("#notifications")
        self.tracker = frame.locator("#combat")

    def settle(self):
        """Wait for all that the GM has been asked so far, by asking for initiative for nobody."""
        self.run(
            "async () => void (await new CONFIG.Combat.documentClass('Combat', 'fight').rollInitiative('-'))"
        )

    def button(self, name):
        return self.window.get_by_role("button", name=name, exact=True)

    def field(self, label):
        labelled = f'label:has(> span:text-is("{label}")) > :is(input, select)'
        return self.window.locator(f':is(input, select, textarea)[aria-label="{label}"], {labelled}')

    def write(self, label, value):
        self.field(label).fill(str(value))
        self.field(label).blur()

    def open_sheet(self, token_id, page=None):
        self.run("async (id) => void (await token(id).actor.sheet.render({force: true}))", token_id)
        if page:
            self.turn_to(page)

    def turn_to(self, page):
        tab = self.window.locator(".sheet-tabs").get_by_role("button", name=page)
        tab.click()
        expect(tab).to_have_attribute("aria-pressed", "true")

    def line(self, name):
        """What is dragged from a line of the sheet."""
        return self.drag(self.window.locator(".sheet-name").get_by_text(name, exact=True).first)

    def aim(self, attacker, target, tool="wastelandAttack"):
        """Select one token, target another, and press a token tool."""
        self.run(
            """([attacker, target, tool]) => {
                canvas.selected = [attacker];
                game.user.targets = new Set(target ? [token(target).object] : []);
                const controls = {tokens: {tools: {}}};
                Hooks.callAll("getSceneControlButtons", controls);
                controls.tokens.tools[tool].onChange();
            }""",
            [attacker, target, tool],
        )

    def roll(self):
        """Roll the attack in the open dialog, and give its card."""
        index = self.cards.count()
        self.trigger.click()
        expect(self.locator(".wr-attack")).to_have_count(0)
        return self.cards.nth(index)

    def shoot(self, attacker, target):
        self.aim(attacker, target)
        return self.roll()

    def press(self, index, name, *, state=None):
        self.cards.nth(index).get_by_role("button", name=name, exact=True).click()
        if state:
            expect(self.cards.nth(index)).to_have_attribute("data-state", state)

    def hurt(self, token_id, amount):
        """Type a change into the token's bar."""
        script = (
            "async ([id, by]) => void (await token(id).actor.modifyTokenAttribute('hitPoints', by, true))"
        )
        self.run(script, [token_id, -amount])

    def combat(self, call):
        self.run(f"async () => void (await game.combats.get('fight').{call})")

    def whose_turn(self):
        """The round, and the combatant that the tracker marks."""
        return tuple(
            self.run("() => (({round, combatant}) => [round, combatant?.id])(game.combats.get('fight'))")
        )

    def drag(self, source):
        """Begin to drag an element, and give what Foundry would be handed at the drop."""
        return source.evaluate("""(element) => {
            const dataTransfer = new DataTransfer();
            element.closest('[draggable]').dispatchEvent(new DragEvent('dragstart', {dataTransfer}));
            return JSON.parse(dataTransfer.getData('text/plain'));
        }""")

    def drop(self, data, target, x=0, y=0):
        """`x` and `y` are in the scene's pixels, of which the canvas shows two in one."""
        target.evaluate(
            """(element, [data, x, y]) => {
                const dataTransfer = new DataTransfer();
                dataTransfer.setData('text/plain', JSON.stringify(data));
                element.dispatchEvent(new DragEvent('drop', {dataTransfer, clientX: x / 2, clientY: y / 2}));
            }""",
            [data, x, y],
        )

    def character(self, token_id):
        system = self.run("(id) => ({...token(id).actor.system})", token_id)
        pools = {pool: system[pool]["value"] for pool in ("hitPoints", "actionPoints")}
        return json.loads(system["snapshot"]) | pools

    def hit_points(self, token_id):
        return self.character(token_id)["hitPoints"]

    def statuses(self, token_id):
        return set(self.run("(id) => [...token(id).actor.statuses]", token_id))


def open_site(page, site):
    page.add_init_script(FIXED_SEEDS)
    page.goto(site)
    return page


class Table:
    """A world, on a page that `open_site` has prepared. One page serves table after table."""

    def __init__(self, page, world, server_url):
        self.page, self.world, self.server_url = page, world, server_url
        self.generation = 13
        self.compendiums = {}
        self.opened = False

    def join(self, user, tab=None, language="en", **settings):
        """Open a tab, named after its user unless it is a second one. `writes` then starts again."""
        if not self.opened:
            given = json.dumps([self.world, self.generation, self.compendiums])
            self.page.evaluate("(given) => world.open(...JSON.parse(given))", given)
            self.opened = True
        # The player has no way to the server.
        settings = {"serverUrl": "" if user == "player" else self.server_url} | settings
        stored = {f"wasteland-rules.{name}": value for name, value in settings.items()}
        stored["core.language"] = language
        name = tab or user
        self.page.evaluate("(given) => world.join(...given)", [user, name, stored])
        seat = Seat(
            next(f for f in self.page.main_frame.child_frames if f.name == name and not f.is_detached())
        )
        if user != "player":
            seat.settle()
        self.page.evaluate("world.writes = []")
        return seat

    def write(self, table, **changes):
        """Change documents as a GM would, through Foundry's own controls."""
        self.page.evaluate("(given) => world.write('gm', ...given)", [table, changes])

    def line_up(self, *names):
        """Make these the encounter's combatants, in this order, before anyone has joined."""
        self.world["Combatant"] = {
            name: {"tokenId": name, "initiative": 30 - place, "hidden": False}
            for place, name in enumerate(names)
        }

    def place_of(self, token_id):
        return tuple(self.stored("Token")[token_id][axis] for axis in "xy")

    def leave(self, user):
        self.page.evaluate("(user) => world.leave(user)", user)

    def give(self, actor_id, **fields):
        """Add to a character, before anyone has joined."""
        system = self.world["Actor"][actor_id]["system"]
        system["snapshot"] = json.dumps(json.loads(system["snapshot"]) | fields)

    def stored(self, name):
        return json.loads(self.page.evaluate("(name) => JSON.stringify(world.tables[name])", name))

    def stored_cards(self):
        return [
            json.loads(m["flags"]["wasteland-rules"]["card"]) for m in self.stored("ChatMessage").values()
        ]

    @property
    def writes(self):
        return self.page.evaluate("world.writes")
