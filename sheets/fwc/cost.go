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
	how        string
}

func (u *unit) items() []item {
	hits, weapons := u.hits.N, fwc.Points(0)
	for i, w := range u.weapons {
		weapons += w.Cost(fwc.Share(u.massive, i+1))
	}
	aegis, _ := strconv.Atoi(u.aegis) // none is 0
	when := func(bought bool, line item) item {
		if !bought {
			line.points, line.how = 0, "not taken"
		}
		return line
	}
	return []item{
		{"base", "Base", fwc.Points(u.baseCost.N) * fwc.Point, "from the book"},
		when(u.massive, item{"massive", "Massive", fwc.MassiveCost(hits), "5 × " + sheets.Count(hits, "hit")}),
		{"threshold", "Threshold", fwc.ThresholdCost(u.threshold, hits), fmt.Sprintf("%s × %s", sheets.Signed(fwc.ThresholdCost(u.threshold, 1).Rounded()), sheets.Count(hits, "hit"))},
		when(u.cvCost.Known, item{"command", "Command", fwc.CommandCost(u.cvCost.N), fmt.Sprintf("half of %d", u.cvCost.N)}),
		when(u.expendable, item{"expendable", "Expendable", fwc.ExpendableCost(hits), "5 for each four of " + sheets.Count(hits, "hit")}),
		{"weapons", "Weapons", weapons, "the points of " + sheets.Count(len(u.weapons), "weapon")},
		when(u.stabilized, item{"stabilized", "Stabilized", fwc.StabilizedCost(u.massive, len(u.weapons)), "10, for each weapon if massive"}),
		{"electronic_warfare", "EW suite", fwc.ElectronicWarfareCost(u.electronicWarfare), fmt.Sprintf("15 × AV %d", u.electronicWarfare)},
		when(aegis > 0, item{"aegis", "AEGIS", fwc.Points(aegis) * fwc.Point, "as chosen"}),
	}
}

func (u *unit) itemCells() (cells []sheets.Cell) {
	for _, line := range u.items() {
		key := "costs." + line.key
		cells = append(cells, sheets.Decimal(key, line.label).Worked(line.points.Float(), line.how, u.Effects.On(key)...))
	}
	return cells
}

func (u *unit) cost() sheets.Cell {
	total, keys := fwc.Points(0), []string{"cost"}
	var terms []string
	for _, line := range u.items() {
		if total, keys = total+line.points, append(keys, "costs."+line.key); line.points != 0 {
			terms = append(terms, line.label+" "+sheets.DecimalValue(line.points.Float()).String())
		}
	}
	return sheets.Whole("cost", "Cost").In("points").Worked(float64(total.Rounded()), sheets.NameOr(strings.Join(terms, ", "), "nothing yet"), u.Effects.On(keys...)...)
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
	if share = max(1, share); share > 1 {
		working += fmt.Sprintf(", / %d as a further weapon", share)
	}
	return []sheets.Cell{sheets.Decimal("points", "Points").Worked(w.Cost(share).Float(), working), sheets.Text("options", "Options").Says(w.options(), "")}
}

func (w *weapon) options() string {
	var words []string
	for _, option := range []struct {
		taken bool
		word  string
	}{
		{w.Artillery != "", "artillery " + strings.ReplaceAll(w.Artillery, "_", " the ")}, {w.smart, "smart missile"}, {w.Only != "", w.Only + " attack only"},
		{w.HalfVehicles, "half AV against vehicles"}, {w.HalfInfantry, "half AV against infantry"}, {w.Divisible, "divisible AV"}, {w.Shots > 0, sheets.Count(w.Shots, "shot")},
	} {
		if option.taken {
			words = append(words, option.word)
		}
	}
	return sheets.Capitalize(strings.Join(words, ", "))
}
