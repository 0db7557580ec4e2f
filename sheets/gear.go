package sheets

// Gear is a row of things carried.
type Gear struct {
	Record
	Name   string
	Count  Maybe[int] // blank counts as 1
	Weight Maybe[float64]
}

// GearList binds a character's gear.
func GearList(gear *[]Gear) List {
	return ListOf("gear", "Gear", "item", gear, Gear{Count: Some(1)})
}

// Title implements Row.
func (g *Gear) Title() string { return g.Name }

// Fields implements Row.
func (g *Gear) Fields() []Field {
	return []Field{
		Text("name", "Item").At(&g.Name),
		Whole("count", "Count").AtLeast(0).At(&g.Count),
		Decimal("weight", "Weight").In("lb").Explained("The weight of one.").AtLeast(0).At(&g.Weight),
	}
}

// GearWeight is the weight of all the gear, with any effects on its rows.
func GearWeight(gear []Gear, effects Effects) float64 {
	total := 0.0
	for i := range gear {
		item, count := &gear[i], 1
		if item.Count.Known {
			count = item.Count.N
		}
		count += Total(effects.OnRow(item, "gear.count"))
		total += float64(count) * (item.Weight.N + float64(Total(effects.OnRow(item, "gear.weight"))))
	}
	return total
}
