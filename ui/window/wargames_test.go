package window

import (
	"testing"

	"fyne.io/fyne/v2"
)

func TestWargamesSitUnderTheirOwnItemInTheNewMenu(t *testing.T) {
	p := start(t).click("New").doesNotSee("Robotech").click("Wargames…").types("blank robotech").presses(fyne.KeyReturn)
	p.fills("model", "Raidar X").sees("|LS|13|").fills("actions", "2").click("Maneuver", "Scan").has("actions_now=1")
}

func TestAMassiveUnitIsPricedAsItIsBuiltAndShot(t *testing.T) {
	p := start(t).click("Future War Commander", "Blank unit").fills("hits", "8").fills("threshold", "4").sees("|Cost|120|")
	p.click("Add weapon").fills("weapons.1.base_points", "50").sees("|Cost|170|").click("Cost").has("costs.threshold=80")
	gm(p, "fwc")
	p.sees("points")
	p.rolls("Start a fight")
	p.click("Fire to damage…")
	p.willRoll().enters("hits", "5").sees("5 TO APPLY")
	p.rolls(p.starting("Apply 5 to"), 6, 2, 2).atTable("members.3.hits_now=4 members.3.shields_now=0")
}

func TestAHothTurnHasTwoActions(t *testing.T) {
	p := gm(start(t), "hoth").rolls("Start a fight").sees("Rebellion's turn: 2 actions left").rolls("Move").click("Unit:", "Rebel Hero")
	p.rolls("Attack", 6)
	p.rolls("Apply 3 to Snowtroopers 1").sees("DESTROYED", "0 actions left")
	p.passes(1).sees("Empire's turn: 2 actions left")
}

func TestTheCavesOfCarosAreReadyToPlay(t *testing.T) {
	p := gm(start(t), "heroica")
	p.sees("Barbarian", "Wizard", "Scorpion 3", "Fire Scorpion")
	p.atTable("members.3.strength=1 members.6.strength=2")
	p.rolls("Start a fight").rolls("Take the lamp").click("Wish").rolls("Gold").atTable("members.1.gold=1 members.1.wishes=2")
}
