package window

import (
	"testing"

	"muster/internal/check"
	"muster/internal/sheetstest"
	"muster/rules/dice"
	"muster/sheets/library"
)

// The revenants save at −1. Gantry hits at +7 or better.
func TestAFlamethrowerShootsSpraysAndExplodes(t *testing.T) {
	p := crypt(t).setsAtTable("members.1.flamethrower.carried=true").click("Flame").fills("distance", "10")
	p.willRoll(15, 1, 1, 1, 1, 2).enters("max_range", "20").rolls(p.starting("Apply 4"))
	p.atTable("members.4.hp_now=12 members.4.conditions.1.name=\"On fire\" members.1.flamethrower.shots=9.5")

	p.picks("Revenant 2", "Revenant 3").click("Flame", "A spray, not one shot").fills("distance", "15")
	p.willRoll(15, 2, 2, 1, 1, 2, 19).enters("max_range", "20").rolls("Apply these")
	p.atTable("members.5.hp_now=10 members.6.hp_now=13 members.1.flamethrower.shots=4.5")

	p.picks("Cpl. Hank Gantry").click("Blast…").enters("damage", "15").rolls("Apply these", 1, 1, 1, 1)
	p.atTable("members.1.hp_now=31 members.1.flamethrower.hp=0")
	p.picks("Edith Pettigrew").rolls(p.starting("Who else is within"), 1, 1, 1, 1, 2).rolls("Apply these").atTable("members.2.hp_now=17")
}

func TestABarrageIsOfferedWhenItIsDue(t *testing.T) {
	p := crypt(t).click("Special", "Call a barrage").fills("check", "18")
	p.dice.Rest = dice.Seeded(1)
	p.enters("shots", "1d4").sees(", in ")
	for p.session().Cues()[0].DueIn > 0 {
		p.click("Next round")
	}
	p.picks("Revenant 1", "Revenant 2").rolls(p.session().Cues()[0].Label, 1, 1, 1, 1, 1, 1, 2, 19)
	p.rolls("Apply these").atTable("members.4.hp_now=10 members.5.hp_now=13")
}

// On the d10, 1 is the suspension and 9 the rider. Above 60 ft a round nobody stays on, and a failed landing doubles the damage.
func TestAMotorcycleIsHitAndItsRiderCrashes(t *testing.T) {
	p := crypt(t).setsAtTable("members.4.creature=vehicle members.4.motorcycle=true")
	p.rolls("M1 Garand", 15, 2, 3).rolls(p.starting("Apply 5"), 1).atTable("members.4.hp_now=11")
	p.menu("Undo").rolls(p.starting("Apply 5"), 9).atTable("members.4.hp_now=16")
	p.picks("Revenant 2").rolls("Who is riding Revenant 1? The hit is for 5").rolls("Apply these").atTable("members.5.hp_now=11")

	p.clicksTipped("Edith Pettigrew", "remove").click("Crash a motorcycle").fills("speed", "90")
	p.willRoll(10).enters("damage", "6").atTable("members.2.hp_now=9")
}

func TestAnEffectAddedAtTheBoardEndsBeforeTheTurnThatItBeganIn(t *testing.T) {
	p := crypt(t).passes(1).turnIs("Revenant 1").clicksTipped("Edith Pettigrew", "remove").click("Add an effect…")
	p.sees("Add an effect: Edith Pettigrew").enters("name", "Smoke").presses("Space").types("Armor Class").click("Armor Class")
	p.fills("amount", "2").enters("rounds", "1").atTable("members.2.ac=13")
	p.passes(6).turnIs("Cpl. Hank Gantry").atTable("members.2.ac=13")
	p.passes(1).atTable("members.2.ac=11")
}

func (p *player) setsAtTable(pairs string) *player {
	p.t.Helper()
	step, err := library.EditSession(p.session(), sheetstest.Edits(pairs)...)
	check.OK(p.t, err)
	check.OK(p.t, p.env.Workspace.Commit(step))
	return p
}
