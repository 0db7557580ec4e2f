package window

import (
	"testing"

	"fyne.io/fyne/v2"
)

func TestShockBleedingAndTreatment(t *testing.T) {
	p := bannister(t).enters("amount", "48").sees("WOUNDED").has("st_now=32")
	p.willRoll(65).enters("amount", "1").sees("IN SHOCK", "65 against 64")
	p.click("Fire").sees("is in shock, and takes no actions").has("weapons.1.loaded=20")
	p.willRoll(3).click("End turn").has("st_now=28")
	p.willRoll(60).click("Treat", "First aid", "Medic")
	p.fills("grades", "2")
	p.enters("target", "60").sees("WOUNDED").has("st_now=38")
	p.click("Heal").enters("amount", "100").sees("|FIT|")
	for range 5 {
		p.menu("Undo")
	}
	p.has("st_now=80").sees("65 against 64", "Undid 48 damage")
}

func TestMoraleEventsAndPhobia(t *testing.T) {
	p := bannister(t).click("Event").sees("|Killed an enemy|+10|").click("Killed an enemy").has("mo_now=59")
	p.click("Event").types("letter").presses(fyne.KeyReturn).enters("amount", "-4").has("mo_now=55")
	p.willRoll(46).click("Phobia").sees("|Confronts it, −10|45%|").click("Confronts it, −10").sees("Panics", "46 against 45")
	p.click("Killed an enemy").has("mo_now=35") // its chip
	p.click("Get away", "Time and effects").sees("60 minutes left").enters("minutes", "60").has("mo_now=45")
}

func TestSkillsAndWeaponsShowTheirOdds(t *testing.T) {
	p := bannister(t).sees("Fire|65%").fills("modifier", "-20").fills("shots", "3").sees("Fire|45%")
	p.willRoll(45, 1, 2, 3, 4).click("Fire").sees("M16 rifle: hit for 10").has("weapons.1.loaded=17")
	p.click("Reload").has("weapons.1.loaded=20 weapons.1.reserve=177")
	p.willRoll(41).click("40%").sees("Detect ambush: fails")
}

func TestRationsAreDrawnAndEaten(t *testing.T) {
	p := bannister(t).click("Gear and rations").willRoll(98, 30).click("Draw a ration", "LRP").sees("Rolled 98: pick any.")
	p.click("Chili Con Carne", "Beef Stew", "Draw a ration").has(`rations.2.main="Beef Stew" rations.2.dessert="Chocolate Discs"`)
	p.click("Karmic", "Pacifist", "Eat it cold", "Eat").has(`rations.1.main="Beef Stew" mo_now=44`)
	p.willRoll(66, 1).click("Chow", "MCI").has("mo_now=54")
}

func TestSpendingXP(t *testing.T) {
	p := bannister(t)
	p.click("Build", "Buy Initiative (200 XP)").sees("|Initiative|15|")
	p.click("Buy Initiative (200 XP)").sees("That costs 200 XP")
	p.click("Raise an attribute")
	p.presses(fyne.KeySpace)
	p.click("Strength")
	p.fills("points", "4")
	p.enters("cost", "61").sees("and Cpl. Louis Bannister has 60")
	p.enters("cost", "60").sees("|PT|33|").has("xp=0")
}

func TestAnEffectIsAddedAndEnded(t *testing.T) {
	p := bannister(t).click("Time and effects", "Add an effect").enters("name", "Fever").presses(fyne.KeySpace).click("Agility")
	p.enters("amount", "-15").sees("|AG (base 55)|", "|Fever|Agility −15|until ended|").click("End").doesNotSee("AG (base")
}

func TestANewDayAsksBeforeItKills(t *testing.T) {
	p := bannister(t).enters("amount", "80").click("Time and effects", "New day").sees("will die").click("Cancel").has("status=unconscious")
	p.click("New day", "New day").has("status=dead")
}

func TestTheTrayRollsAnything(t *testing.T) {
	p := start(t).willRoll(5, 1, 6, 4, 17).menu("Roll dice").types("4d6kh3").presses(fyne.KeyReturn).sees("Rolled 15", "[5, (1), 6, 4]")
	p.types("+").presses(fyne.KeyReturn).sees("at character 8").click("d20").sees("Rolled 17")
	p.willRoll(11).click("Tables", "Phobia").sees("Snakes (rolled 11)")
	p.willRoll(9, 9).click("Tables", "Barter…")
	p.enters("al", "50")
	p.types("60")
	p.presses(fyne.KeyReturn).sees("The second soldier wins")
}

func TestAPlayerRollsTheirOwnDice(t *testing.T) {
	p := bannister(t).click("I roll my own", "Fire").sees("Roll d100", "against 65").click("Cancel").has("weapons.1.loaded=20")
	p.click("Fire").enters("0", "101").sees("A d100 shows 1 to 100").enters("0", "12").sees("Roll 4d10")
	p.enters("0", "10").types("9").click("Use my roll").sees("one number for each die")
	p.willRoll(1, 2).click("Roll the rest").sees("12 against 65", "[10, 9, 1, 2] = 22").has("weapons.1.loaded=19")
	p.click("d%").enters("0", "00").sees("Rolled 100")
}
