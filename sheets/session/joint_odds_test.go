package session_test

import (
	"math"
	"testing"

	"muster/internal/check"
	"muster/internal/sheetstest"
	"muster/sheets"
)

// Against DC 10, A hits 11 times in 20 at +0, and B 16 times at +5.
func TestJointFireShowsTheOddsThatAnyoneHits(t *testing.T) {
	const gun = " hp=10 dex=10 weapons.1.name=Gun weapons.1.damage=2d6"
	members := sit(t, "weirdwars", "name=A weapons.1.automatic=true"+gun, "name=B weapons.1.bonus=5"+gun, "name=C hp=10").Members()
	a, b, c := members[0].Sheet, []*sheets.Document{members[1].Sheet}, []*sheets.Document{members[2].Sheet}
	call := sheetstest.Call("attack mode=suppress")
	preview := a.PreviewJointly(call, b, c)
	check.OK(t, preview.Refusal)
	if want := 1 - 0.45*0.2; math.Abs(preview.Chance.N-want) > 1e-9 {
		t.Errorf("the chance is %v, want %v", preview.Chance, want)
	}
	if a.PreviewJointly(call, c, b).Refusal == nil {
		t.Error("C can join in with no gun")
	}
}
