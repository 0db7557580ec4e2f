package recon

import (
	"slices"

	"muster/rules/recon"
	"muster/sheets"
)

// paper has the soldier's own column of morale events beside his weapons. Until he has an alignment, it has every column overleaf.
func paper(doc *sheets.Document, blank bool) sheets.Paper {
	values := doc.Values()
	supplies := sheets.Form{Title: "On the march", Keys: []string{"money", "water", "carry", "move"}}
	profile := sheets.Form{
		Title:    "Service, fears and tastes",
		Keys:     []string{"mos2", "elite", "drafted", "in_bought", "raised.al", "raised.mo", "phobia", "favorites", "despised"},
		Optional: true,
	}
	weapons, gear, rations := weaponsTable, gearTable, rationsTable
	weapons.BlankRows, gear.BlankRows, rations.Optional = 3, 16, !blank

	page := sheets.Paper{
		Standing: []sheets.Cell{values.Get("rank"), values.Get("mos"), values.Get("months"), values.Get("xp")},
		Head:     []string{"unit", "alignment", "player"},
		Top:      []sheets.Block{tiles(), strengthTrack, moraleTrack},
		Front: sheets.Columns{
			Main: []sheets.Block{weapons, skillsTable, supplies, gear},
			Side: slices.Concat([]sheets.Block{sheets.Charts(reference(doc))}, sheets.PaperEffects),
		},
		Back: sheets.Columns{Main: slices.Concat([]sheets.Block{rations, profile}, sheets.PaperStory)},
	}
	if soldier, _ := sheets.Content[*soldier](doc); soldier.alignment == "" {
		page.Front.Side[0] = sheets.Charts{woundsChart, turnChart}
		page.Back.Main = []sheets.Block{sheets.Charts{soldier.book().moraleTable()}, rations, profile}
		page.Back.Side = sheets.PaperStory
	}
	return page
}

// Refresh leaves the shifts in his morale, which last.
func (s *soldier) Refresh() {
	s.wounds, s.failuresInThisFight = recon.Wounds{}, 0
	for i := range s.weapons {
		s.weapons[i].TopUp()
	}
}
