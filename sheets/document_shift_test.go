package sheets_test

import (
	"testing"

	"muster/internal/check"
	"muster/internal/sheetstest"
)

func TestShiftsAreReversedOnASheetThatHasMovedOn(t *testing.T) {
	before := sheetstest.New(t, "recon", "name=Al st=80 wounds.damage=2 conditions.1.name=Dazed conditions.1.rounds=3").Doc
	after := before
	for _, line := range []string{"damage amount=9", "remove_condition name=Dazed", "add_condition name=Muddy"} {
		var err error
		after, _, err = after.Do(sheetstest.Request(line))
		check.OK(t, err)
	}
	for damageNow, want := range map[string]int{"11": 2, "15": 6, "4": 0} {
		later, err := after.Set(sheetstest.Edits("name=Alan wounds.damage=" + damageNow)...)
		check.OK(t, err)
		back, err := later.Reverse(before.ShiftsTo(after))
		check.OK(t, err)
		values := back.Values()
		if got := values.Get("wounds.damage").Int(); got != want {
			t.Errorf("9 taken back from %s leaves %d, want %d", damageNow, got, want)
		}
		got := back.Title() + values.Get("conditions.1.name").Display() + values.Get("conditions.1.rounds").Display()
		if _, has := values.Lookup("conditions.2.name"); has || got != "AlanDazed3" {
			t.Errorf("the name and the conditions are %q, and a second is there: %v", got, has)
		}
	}
}
