package sheets_test

import (
	"slices"
	"testing"

	"muster/internal/check"
	"muster/internal/sheetstest"
	"muster/sheets"
)

func TestAPlayersChangesAreTakenAndTheGMsWoundsSurvive(t *testing.T) {
	gm := sheetstest.New(t, "recon", "st=80 mo=49 skills.1.name=Climb skills.2.name=Swim weapons.1.name=M16 weapons.1.loaded=20")
	player := *gm
	player.Set("st=85 skills.2.target=50 skills.3.name=Track").Do("remove_row list=skills row=Climb")
	gm.Do("damage amount=10").Set("weapons.1.loaded=3 gm_notes=Secret")

	differences := gm.Doc.Differences(player.Doc)
	var offered []string
	for _, diff := range sheets.Untracked(differences) {
		offered = append(offered, diff.Label+" "+diff.Mine+">"+diff.Theirs)
	}
	if want := []string{"Strength 80>85", "Skill Climb>", "Swim: target >50", "Skill >Track"}; !slices.Equal(offered, want) {
		t.Errorf("offered %q, want %q", offered, want)
	}
	all, err := gm.Doc.Take(differences)
	check.OK(t, err)
	if !all.Equal(player.Doc) {
		t.Error("taking every change does not give the player's copy")
	}
	gm.Doc, err = gm.Doc.Take(sheets.Untracked(differences))
	check.OK(t, err)
	gm.Want("st_now=75 weapons.1.loaded=3 gm_notes=Secret skills.1.target=50 skills.2.name=Track")
}
