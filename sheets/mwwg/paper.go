package mwwg

import (
	"slices"

	"muster/sheets"
)

// paper has her points at the head, where other games have a level, so that the tiles are only what she rolls against.
func paper(doc *sheets.Document, blank bool) sheets.Paper {
	values := doc.Values()
	attributes := tiles()
	attributes.Items = slices.DeleteFunc(attributes.Items, func(tile sheets.Tile) bool { return tile.Roll == nil })
	weapons, skills, traits, gear := weaponsTable, skillsTable, traitsTable, gearTable
	weapons.BlankRows, skills.BlankRows, traits.BlankRows, gear.BlankRows = 4, 7, 3, 8
	if blank { // a gun's size says which skill fires it
		weapons.Columns = slices.Insert(slices.Clone(weapons.Columns), 1, sheets.Column{Key: "size", Width: 1.2})
	}
	carrying := sheets.Form{Title: "Money, armor and Enc", Keys: []string{"money", "armor", "enc", "enc_limit", "vehicle_enc"}}

	return sheets.Paper{
		Standing: []sheets.Cell{values.Get("type"), values.Get("budget"), values.Get(pointsLeftSpec.Key), values.Get("player")},
		Top:      []sheets.Block{attributes, health},
		Front: sheets.Columns{
			Main: []sheets.Block{weapons, skills, traits},
			Side: slices.Concat([]sheets.Block{sheets.Charts(printedCharts(doc))}, sheets.PaperEffects),
		},
		Back: sheets.Columns{Main: slices.Concat([]sheets.Block{carrying, gear}, sheets.PaperStory)},
	}
}

func printedCharts(*sheets.Document) []sheets.Chart { return []sheets.Chart{shootingChart, oddsChart} }

// Refresh heals her, and loads her guns.
func (w *woman) Refresh() {
	w.lethal, w.nonLethal, w.stunned, w.markedDead = 0, 0, false, false
	for i := range w.weapons {
		w.weapons[i].TopUp()
	}
}
