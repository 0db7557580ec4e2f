package fwc

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"muster/rules/fwc"
	"muster/sheets"
)

// An item is a line of the bill. The price follows the unit as built, whatever effects are on it.
type item struct {
	key, label string
	points     fwc.Points
	how        sheets.Phrase
}

// onlyIf makes the item free unless it was bought.
func (line item) onlyIf(bought bool) item {
	if !bought {
		line.points, line.how = 0, sheets.Phrasef("not taken")
	}
	return line
}

// A bill prints as its items that cost anything.
type bill []item

func (b bill) String() string {
	var terms []string
	for _, line := range b {
		if line.points != 0 {
			terms = append(terms, line.label+" "+sheets.DecimalValue(line.points.Float()).String())
		}
	}
	return sheets.NameOr(strings.Join(terms, ", "), "nothing yet")
}

func (u *unit) bill() bill {
	weapons := fwc.Points(0)
	for i := range u.weapons {
		weapons += u.weapons[i].Cost(fwc.Share(u.massive, i+1))
	}
	aegis, _ := strconv.Atoi(u.aegis) // none is 0
	hits, ofHits := u.hits.N, sheets.Count(u.hits.N, "hit")
	perHit := sheets.Signed(fwc.ThresholdCost(u.threshold, 1).Rounded())
	suite, stabilizing := u.electronicWarfare, fwc.StabilizedCost(u.massive, len(u.weapons))
	return bill{
		{"costs.base", "Base", fwc.Points(u.baseCost.N) * fwc.Point, sheets.Phrasef("from the book")},
		item{"costs.massive", "Massive", fwc.MassiveCost(hits), sheets.Phrasef("5 × %s", ofHits)}.onlyIf(u.massive),
		{"costs.threshold", "Threshold", fwc.ThresholdCost(u.threshold, hits), sheets.Phrasef("%s × %s", perHit, ofHits)},
		item{"costs.command", "Command", fwc.CommandCost(u.cvCost.N), sheets.Phrasef("half of %d", u.cvCost.N)}.onlyIf(u.cvCost.Known),
		item{"costs.expendable", "Expendable", fwc.ExpendableCost(hits), sheets.Phrasef("5 for each four of %s", ofHits)}.
			onlyIf(u.expendable),
		{"costs.weapons", "Weapons", weapons, sheets.Phrasef("the points of %s", sheets.Count(len(u.weapons), "weapon"))},
		item{"costs.stabilized", "Stabilized", stabilizing, sheets.Phrasef("10, for each weapon if massive")}.onlyIf(u.stabilized),
		{"costs.electronic_warfare", "EW suite", fwc.ElectronicWarfareCost(suite), sheets.Phrasef("15 × AV %d", suite)},
		item{"costs.aegis", "AEGIS", fwc.Points(aegis) * fwc.Point, sheets.Phrasef("as chosen")}.onlyIf(aegis > 0),
	}
}

func (u *unit) itemCells(items bill) []sheets.Cell {
	cells := make([]sheets.Cell, len(items))
	for i, line := range items {
		cells[i] = u.Worked(sheets.Decimal(line.key, line.label), line.points.Float(), line.how)
	}
	return cells
}

var costSpec = sheets.Whole("cost", "Cost").In("points")

// cost is the bill's total, with the modifiers to it and to each item.
func (u *unit) cost(items bill) sheets.Cell {
	total := fwc.Points(0)
	keys := make([]string, 0, len(items)+1)
	for _, line := range items {
		total += line.points
		keys = append(keys, line.key)
	}
	keys = append(keys, costSpec.Key)
	return costSpec.WorkedFrom(float64(total.Rounded()), sheets.Phrasef("%s", items), u.On(keys...)...)
}

func (u *unit) deriveWeapon(w *weapon) []sheets.Cell {
	share := fwc.Share(u.massive, 1+slices.IndexFunc(u.weapons, func(other weapon) bool { return other.ID == w.ID }))
	working := strconv.Itoa(w.Plain())
	if w.Percent() != 0 {
		working += " " + sheets.Signed(w.Percent()) + "%"
	}
	if w.Shots > 0 {
		working += fmt.Sprintf(", × %d%% for its shots", 25*w.Shots)
	}
	share = max(1, share)
	if share > 1 {
		working += fmt.Sprintf(", / %d as a further weapon", share)
	}
	return []sheets.Cell{
		sheets.Decimal("points", "Points").WorkedFrom(w.Cost(share).Float(), sheets.Phrasef("%s", working)),
		sheets.Text("options", "Options").Says(w.options(), ""),
	}
}

func (w *weapon) options() string {
	var words []string
	for _, option := range []struct {
		taken bool
		word  string
	}{
		{w.Artillery != "", "artillery " + strings.ReplaceAll(w.Artillery, "_", " the ")},
		{w.smart, "smart missile"},
		{w.Only != "", w.Only + " attack only"},
		{w.HalfVehicles, "half AV against vehicles"},
		{w.HalfInfantry, "half AV against infantry"},
		{w.Divisible, "divisible AV"},
		{w.Shots > 0, sheets.Count(w.Shots, "shot")},
		{w.Shots > 0 && w.fired > 0, strconv.Itoa(w.fired) + " fired"},
	} {
		if option.taken {
			words = append(words, option.word)
		}
	}
	return sheets.Capitalize(strings.Join(words, ", "))
}
