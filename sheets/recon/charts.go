package recon

import (
	"strings"

	"muster/rules/recon"
	"muster/sheets"
)

var woundsChart = sheets.Lines("Wounds",
	"Each wound past PT: roll SR or under, or go into shock.",
	"In shock: no actions, and lose d4 ST a turn.",
	"At 0 ST: unconscious, and dead in base ST minutes.",
	"Treatment stops both. A medic also restores 5 ST a grade.",
)

var turnChart = sheets.Lines("Turn order",
	"Each round, d10 + Initiative. The highest acts first, and a tie goes to the higher AG.",
	"In a Turkey Shoot or an Ambush, all attackers act before all defenders.",
)

const timedRowsNote = "Shifts add up and stay. Phobia, meals and promotion wear off."

// reference is the morale column for the soldier's alignment, and the rules for wounds.
func reference(doc *sheets.Document) []sheets.Chart {
	chart := sheets.Chart{Title: "Morale events", Note: timedRowsNote}
	if alignment := doc.Values().Get("alignment").Display(); alignment != "" {
		chart.Title = "Morale: " + alignment
	}
	action, _ := doc.Action(actionMorale)
	event, _ := action.Arg(eventArg.Key)
	for _, option := range event.Options {
		if option.Key != customEvent.Key {
			chart.Rows = append(chart.Rows, []string{option.Label, shortDetail.Replace(option.Detail)})
		}
	}
	return []sheets.Chart{chart, woundsChart}
}

var shortDetail = strings.NewReplacer(needsAlignment, "", gmDecides, "GM")

func (b *book) moraleTable() sheets.Chart {
	chart := sheets.Chart{Title: "Morale events", Headings: []string{"Event"}, Note: timedRowsNote}
	for _, alignment := range recon.Alignments() {
		chart.Headings = append(chart.Headings, strings.ToUpper(string(alignment[:3])))
	}
	for _, event := range b.Morale {
		row := []string{event.Label}
		for _, alignment := range recon.Alignments() {
			if shift, known := event.Shift(alignment); known {
				row = append(row, sheets.Signed(shift))
			} else {
				row = append(row, "GM")
			}
		}
		chart.Rows = append(chart.Rows, row)
	}
	return chart
}
