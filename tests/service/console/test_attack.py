"""The attack form, hosted as Foundry and Roll20 host it: in a shadow root of a narrow window."""

import pytest
from playwright.sync_api import expect

from tests.support.battlemap import BattleMap
from tests.support.browser import serious_findings

HOST = """async ([attacker, target]) => {
    const names = ["shared/attack/form", "shared/dom", "table/store", "table/play", "table/fight"];
    const [{ attackForm }, { mount }, { store }, { play }, { fightOf, isFighting }] =
        await Promise.all(names.map((name) => import(`./console/${name}.js`)));
    window.unhost?.();
    const box = Object.assign(document.createElement("aside"), { id: "host" });
    const styles = document.createElement("link");
    Object.assign(styles, { rel: "stylesheet", href: "console/shared/styles.css" });
    const root = document.createElement("div");
    box.attachShadow({ mode: "open" }).append(styles, root);
    box.style.width = "320px";
    document.body.prepend(box);
    const onAttack = ({ steps, swap, operation, input, played }) => play("attack", async (playing) => {
        if (isFighting(playing.table)) return playing.act(...steps);
        if (swap) await playing.run("swapWeapon", swap);
        await playing.run(operation, input);
    }, played);
    const stop = mount(root, () => {
        const { table } = store;
        const at = (ref) => table.characters.find((each) => each.ref === ref);
        const fight = isFighting(table) ? fightOf(table) : undefined;
        const { characters: bystanders, map } = table;
        const scene = { attacker: at(attacker), target: at(target), bystanders, map };
        return at(attacker) && attackForm({ ...scene, fight, onAttack });
    });
    window.unhost = () => (stop(), box.remove());
}"""

IAN = {
    "ref": "ian",
    "name": "Ian",
    "team": "Party",
    "hitPoints": 500,
    "stats": {"maxHitPoints": 500, "maxActionPoints": 10},
    "skills": [{"skill": "SMALL_GUNS", "value": 80}],
    "weapon": {"catalogId": "10mm-smg", "loaded": 30},
    "backpackWeapon": {"catalogId": "frag-grenade", "quantity": 2},
}
RAIDER = {"ref": "raider", "name": "Raider", "team": "Raiders", "armor": {"catalogId": "leather-armor"}}


@pytest.fixture
def form_for(console):
    def hosted(attacker, target):
        console.page.evaluate(HOST, [attacker, target])
        return console.settle().page.locator("#host")

    yield hosted
    console.page.evaluate("window.unhost?.()")


def last_calls(console):
    return [(made["operation"], made["input"]) for made in console.stored()["log"][-1]["calls"]]


def test_it_offers_what_the_weapon_has_and_sends_what_it_shows(console, form_for):
    on_the_map = {"ref": "settler", "position": {"x": 4, "y": 0}}  # and so no cover for two who are not
    console.start("replay", characters=[IAN, RAIDER, on_the_map])
    form = form_for("ian", "raider")
    to_hit = form.locator(".figures dd").first
    console.enter("Distance (m)", "9")
    expect(to_hit).to_have_text("55%")  # 80, less AC 25

    form.get_by_text("Circumstances").click()
    console.enter("GM's modifier", "-10").pick("Light", "Dim").enter("Half covers", "1")
    form.get_by_text("Circumstances").click()
    expect(form.locator("summary .tag")).to_have_text(
        ["Light: Dim", "Half covers: 1", "Modifier \N{MINUS SIGN}10"]
    )

    # A burst that was picked for the SMG does not outlast it.
    console.tick("Burst").pick("Weapon", "Punch")
    expect(form.get_by_role("radio")).to_have_count(0)
    expect(form.locator(".attack-bar")).to_contain_text("Not possible now")
    expect(form.locator(".attack-button")).to_be_disabled()
    console.enter("Distance (m)", "1").pick("Aim at", "Head").reload()
    form = form_for("ian", "raider")
    form.get_by_text("Best options").click()
    expect(form.get_by_role("table")).to_be_visible()
    assert serious_findings(console.settle().page) == []
    form.locator(".attack-button").click()
    console.settle()
    ((operation, sent),) = last_calls(console)
    shown = {
        "naturalAttack": "punch",
        "aim": "HEAD",
        "lighting": "DIM",
        "modifier": -10,
        "cover": {"half": 1},
    }
    assert (operation, {name: sent[name] for name in shown}) == ("attack", shown)
    expect(form.locator("summary .tag")).to_have_text(["Light: Dim", "Half covers: 1"])

    console.start("replay", characters=[IAN, RAIDER]).press("10mm SMG, burst")
    expect(form.get_by_role("radio", name="Burst")).to_be_checked()
    expect(form.get_by_label("Aim at")).to_have_count(0)


def test_in_a_fight_it_swaps_and_throws_at_a_spot_and_never_picks_a_target(console, form_for):
    places = [IAN | {"position": {"x": 0, "y": 0}}, RAIDER | {"position": {"x": 9, "y": 0}}]
    order = [
        {"ref": "ian", "initiative": 20, "sequence": 10},
        {"ref": "raider", "initiative": 12, "sequence": 10},
    ]
    console.start(
        "replay", characters=places, order=order, turn="ian", round=1, situation={"lighting": "DARK"}
    )
    expect(form_for("raider", "ian").locator(".attack-button")).to_be_disabled()

    form = form_for("ian", "someone who has left")
    expect(form.locator(".attack-bar")).to_have_text("Choose whom Ian attacks.")
    expect(form.locator(".attack-button")).to_be_disabled()
    expect(form.locator("summary .tag")).to_have_text(["Light: Dark"])
    expect(form.get_by_label("Distance (m)")).to_have_count(0)

    console.pick("Weapon", "Frag Grenade (backpack)").tick("At a spot on the ground").enter("Across (m)", "8")
    expect(form.locator(".attack-button")).to_have_text("Attack the spot6 AP")  # 2 to draw it, and 4 to throw
    form.locator(".attack-button").click()
    console.settle()
    ((operation, sent),) = last_calls(console)
    assert (operation, sent["steps"]) == (
        "act",
        [
            {"swapWeapon": {"character": "ian", "slot": "BACKPACK"}},
            {"throw": {"attacker": "ian", "targetPoint": {"x": 8, "y": 0}}},
        ],
    )


def test_a_mount_and_a_technique_go_with_the_attack(console, form_for):
    trained = {
        "advances": [{"kind": "TECHNIQUE", "technique": "piercing-punch"}],
        "skills": [{"skill": "UNARMED", "value": 150}],
    }
    for weapon, way, sent in (
        ("Colt 10mm Pistol (mounted)", None, {"fromMount": True}),
        ("Punch", "Piercing Punch", {"naturalAttack": "punch", "techniques": ["piercing-punch"]}),
    ):
        console.start(
            "replay",
            characters=[IAN | trained | {"mountedWeapon": {"catalogId": "colt-10mm-pistol"}}, RAIDER],
        )
        form = form_for("ian", "raider")
        console.pick("Weapon", weapon)
        if way:
            console.tick(way)
        form.locator(".attack-button").click()
        ((_, request),) = last_calls(console.settle())
        assert request.items() >= sent.items()


def test_a_sweep_ends_where_it_is_told_to(console, form_for):
    kicker = IAN | {
        "advances": [{"kind": "TECHNIQUE", "technique": "whirlwind-kick"}],
        "skills": [{"skill": "UNARMED", "value": 250}],
    }
    console.start("replay", characters=[kicker, RAIDER])
    form = form_for("ian", "raider")
    console.pick("Weapon", "Kick").tick("Whirlwind Kick").tick("Choose where the sweep ends")
    console.enter("Length of the sweep (m)", "3")
    form.locator(".attack-button").click()
    ((_, request),) = last_calls(console.settle())
    assert request["sweepTo"] == {"x": 3, "y": 0}

    placed = [kicker | {"position": {"x": 2, "y": 2}}, RAIDER | {"position": {"x": 3, "y": 2}}]
    console.page.evaluate("unhost()")
    console.start("fight", characters=placed).press("Line one up")
    console.pick("Weapon", "Kick").tick("Whirlwind Kick").tick("Choose where the sweep ends")
    expect(console.page.get_by_label("Across (m)")).to_have_value("4")
    BattleMap(console).tap(4, 3)
    console.page.locator(".attack-button").click()
    ((_, request),) = last_calls(console.settle())
    assert request["sweepTo"] == {"x": 4, "y": 3}
