"""Initiative and turns, from the combat tracker."""

from playwright.sync_api import expect


def test_initiative_is_rolled_once_and_ties_go_to_the_higher_sequence(table):
    # With one seed, each call's first d20 is the same. The boss, typed in by hand, is made to tie with Ian.
    table.give("ian", stats={"sequence": 14})
    table.world["Combatant"]["thug"]["hidden"] = True
    gm, player = table.join("gm"), table.join("player")
    player.run("""async () => {
        const combat = game.combats.get('fight');
        await Promise.all([combat.rollInitiative('ian'), combat.rollInitiative('ian')]);
        await combat.rollInitiative('ian');
    }""")
    (card,) = table.stored_cards()
    face = card["report"]["rolls"][0]["face"]
    table.page.evaluate("(initiative) => world.write('gm', 'Combatant', {boss: {initiative}})", face + 14)
    gm.combat("rollInitiative(['thug'])")
    order = player.run("game.combats.get('fight').turns.map(({id, initiative}) => [id, initiative])")
    assert order == [["ian", face + 14], ["boss", face + 14], ["thug", face + 10]]
    assert (gm.cards.count(), player.cards.count()) == (2, 1)


def test_each_turn_ticks_once_with_two_gms(table):
    for place, name in enumerate(("ian", "boss", "thug")):
        table.world["Combatant"][name]["initiative"] = 30 - place
    table.give("ian", conditions=[{"kind": "burning", "rounds": 5}, {"kind": "stunned", "rounds": 1}])
    table.world["Token"]["boss"]["delta"] = {"system": {"actionPoints": {"value": 0}}}
    gm, assistant, player = (table.join(user) for user in ("gm", "assistant", "player"))
    assistant.combat("startCombat()")
    player.combat("nextTurn()")
    for call in ("previousTurn()", "nextTurn()", "nextTurn()"):
        assistant.combat(call)
    gm.hurt("tycho", 1)  # joins the queue behind the ticks

    (card,) = table.stored_cards()
    (burn,) = card["report"]["rolls"]
    assert player.hit_points("ian") == 40 - burn["face"]
    assert (player.statuses("ian"), player.character("boss")["actionPoints"]) == ({"burning"}, 7)
    assert {user for user, written in table.writes if written != "Combat"} == {"gm"}

    gm.press(0, "Undo", state="undone")
    expect(gm.warnings).to_be_empty()
    assert (player.hit_points("ian"), player.statuses("ian")) == (40, {"burning", "stunned"})


def test_stepping_back_into_an_earlier_round_repeats_no_tick(table):
    table.world["Combatant"] = {"ian": table.world["Combatant"]["ian"]}
    table.give("ian", conditions=[{"kind": "burning", "rounds": 5}])
    gm = table.join("gm")
    gm.combat("startCombat()")
    for call in ["nextTurn()"] * 2 + ["previousTurn()"] * 2 + ["nextTurn()"] * 2:
        gm.combat(call)
    gm.hurt("tycho", 1)  # joins the queue behind the ticks
    assert gm.character("ian")["conditions"] == [{"kind": "burning", "rounds": 3}]
