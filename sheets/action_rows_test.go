package sheets_test

import (
	"testing"

	"muster/internal/sheetstest"
)

func TestEffectsSavedRollsAndModifiersFollowTheirRow(t *testing.T) {
	sheet := sheetstest.New(t, "weirdwars", `classes.1.name=Grunt classes.1.level=9 int=18
		skills.1.name=Spot skills.1.ranks=1 skills.2.name=Listen skills.2.ranks=4 skills.3.name=Climb
		rolls.1.dice=1d20+@skills.2.total gear.1.modifiers=skills.2.total+20`).
		Do("add_effect name=Deaf key=skills.2.total amount=-2")
	for _, call := range []string{"move_row list=skills row=Listen to=3", "sort_rows list=skills", "remove_row list=skills row=1"} {
		sheet.Do(call).Do("roll", 10).Want("result.total=32")
	}
	sheet.Want("rolls.1.dice=1d20+@skills.1.total skills.2.total=1")
	sheet.Do("remove_row list=skills row=Listen").Refuses("roll", "has been removed").Want("skills.1.total=1")
}

func TestSortingIsByNameWithNumbersInTheirOrder(t *testing.T) {
	sheetstest.New(t, "recon", `gear.1.name="Map 10" gear.2.name=zinc gear.3.name="map 2" gear.4.name=Éclair`).
		Do("sort_rows list=gear").Want(`gear.1.name=Éclair gear.2.name="map 2" gear.3.name="Map 10" gear.4.name=zinc`).
		Refuses("move_row list=gear row=1 to=5", "the last is number 4")
}

func TestACounterIsFullAgainWhenItSaysSo(t *testing.T) {
	for _, game := range []string{"recon", "weirdwars", "be67", "mwwg"} {
		sheetstest.New(t, game, `counters.1.name=Rage counters.1.max=2 counters.1.resets=fight
			counters.2.name=Luck counters.2.max=3 counters.2.resets=day counters.3.name=Wand counters.3.now=4 counters.3.max=9`).
			Want("counters.1.now=2 counters.3.now=4").
			Do("use_counter name=Rage amount=2").Do("use_counter name=Luck").Refuses("use_counter name=Rage", "Rage has 0 left").
			Do("end_fight").Want("counters.1.now=2 counters.2.now=2").
			Do("new_day").Want("counters.2.now=3 counters.3.now=4")
	}
}
