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
	service := sheets.Form{Title: "Service", Keys: []string{"mos2", "elite", "drafted", "in_bought", "raised.al", "raised.mo"}, Optional: true}
	tastes := sheets.Form{Title: quirksForm.Title, Keys: []string{"phobia", "favorites", "despised"}}
	weapons, gear, rations := weaponsTable, gearTable, rationsTable
	weapons.BlankRows, gear.BlankRows, rations.Optional = 3, 16, !blank

	page := sheets.Paper{
		Standing: []sheets.Cell{values.Get("rank"), values.Get("mos"), values.Get("months"), values.Get("xp")},
		Head:     []string{"unit", "alignment", "player"},
		Top:      []sheets.Block{tiles(), strengthTrack, moraleTrack},
		Front:    sheets.Columns{Main: []sheets.Block{weapons, skillsTable}},
		Back:     sheets.Columns{Main: slices.Concat([]sheets.Block{supplies, gear, rations, tastes, service}, sheets.PaperStory)},
	}
	if soldier, _ := sheets.Content[*soldier](doc); soldier.alignment == "" {
		page.Front = sheets.Columns{
			Main: []sheets.Block{weapons, skillsTable, supplies, gear},
			Side: slices.Concat([]sheets.Block{sheets.Charts{woundsChart, turnChart}}, sheets.PaperEffects),
		}
		page.Back = sheets.Columns{
			Main: []sheets.Block{sheets.Charts{soldier.book().moraleTable()}, rations, tastes, service},
			Side: sheets.PaperStory,
		}
		return page
	}
	page.Front.Side = slices.Concat([]sheets.Block{sheets.Charts(reference(doc))}, sheets.PaperEffects)
	return page
}

// Refresh leaves the shifts in his morale, which last.
func (s *soldier) Refresh() {
	s.wounds, s.failuresInThisFight = recon.Wounds{}, 0
	for i := range s.weapons {
		s.weapons[i].TopUp()
	}
}
