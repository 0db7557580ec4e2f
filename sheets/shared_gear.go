package sheets

// Gear is a row of things carried.
type Gear struct {
	Record
	Name   string
	Count  Maybe[int]     // blank counts as 1
	Weight Maybe[float64] // of one
}

// GearList binds a character's gear.
func GearList(gear *[]Gear) List {
	return ListOf("gear", "Gear", "item", gear, Gear{Count: Some(1)})
}

// Title implements Row.
func (g *Gear) Title() string { return g.Name }

// Fields implements Row.
func (g *Gear) Fields() []Field { return g.FieldsWeighedIn(WeightSpec) }

// WeightSpec is weight in pounds.
var WeightSpec = Decimal("weight", "Weight").In("lb")

// FieldsWeighedIn is Fields for a game with its own measure of weight.
func (g *Gear) FieldsWeighedIn(weight Spec) []Field {
	return []Field{
		Text("name", "Item").At(&g.Name),
		Whole("count", "Count").AtLeast(0).At(&g.Count),
		weight.AtLeast(0).At(&g.Weight),
	}
}

// WeightOf adds up gear, with the modifiers to each row's count and weight.
func (b *Base) WeightOf(gear []Gear, weight Spec) (total float64) {
	for i := range gear {
		total += b.rowWeight(&gear[i], weight)
	}
	return total
}

func (b *Base) rowWeight(row *Gear, weight Spec) float64 {
	count := 1
	if row.Count.Known {
		count = row.Count.N
	}
	one := row.Weight.N + float64(b.ModifiedInRow(row, "gear."+weight.Key, 0))
	return float64(b.ModifiedInRow(row, "gear.count", count)) * one
}

// SuggestedGear returns a row whose weight is only a suggestion.
func SuggestedGear(name string, count int, pounds float64) Gear {
	row := Gear{Name: name, Count: Some(count), Weight: Some(pounds)}
	row.Suggest(WeightSpec.Key)
	return row
}

// GearTable is the block for a GearList.
func GearTable(weight Spec, empty string) Table {
	columns := []Column{{Key: "name", Width: 4}, {Key: "count", Width: 1}, {Key: weight.Key, Width: 1.4}}
	return Table{List: "gear", Narrow: true, Empty: empty, Columns: columns}
}
