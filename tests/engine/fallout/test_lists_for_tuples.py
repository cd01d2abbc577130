"""The first release let a caller of the library give a list where a type asks for a tuple."""

from wasteland_engine.fallout import AttackInput, Character, KnownSkill, Skill, attack


def total_with(skills):
    return attack(AttackInput(attacker=Character(skills=skills), target=Character(), seed="s")).total


def test_skills_in_a_list_count_as_they_do_in_a_tuple():
    boxer = KnownSkill(skill=Skill.UNARMED, value=190)
    assert total_with([boxer]) == total_with((boxer,)) > total_with(())
