package session_test

import (
	"testing"

	"muster/sheets/session"
)

func TestOnlyAChangeThatCanMatterMakesAnotherFight(t *testing.T) {
	edits := []struct {
		pairs            string
		onTable, planned bool // whether it matters there
	}{
		{"name=Friday notes=Rain", false, false},
		{"members.1.name=Bo members.1.notes=Limps members.2.name=Charlie", false, false},
		{"encounters.1.notes=Wet encounter_foes.1.alias=Farmer", false, false},
		{"members.1.st_now=3", true, true},
		{"situation=ambush", true, true},
		{"members.2.st_now=3", true, false},
		{"encounter_foes.1.count=3", false, true},
		{"encounter_foes.1.arrives=3", false, true},
		{"encounters.1.situation=ambush", false, true},
	}
	for _, edit := range edits {
		for encounter, matters := range map[string]bool{"": edit.onTable, "Bridge": edit.planned} {
			tb, request := bridge(t).do(sniper), session.ForecastRequest{Encounter: encounter, Fights: 1}
			before := tb.forecaster(request)
			if alike := before.PlaysLike(tb.set(edit.pairs).forecaster(request)); alike == matters {
				t.Errorf("after %s, the fight %q plays as before: %t, want %t", edit.pairs, encounter, alike, !matters)
			}
		}
	}
}
