package sheets

// Gear is a row of things carried.
type Gear struct {
	Record
	RowModifiers
	Name   string
	Count  Maybe[int]     // blank counts as 1
	Weight Maybe[float64] // of one

	dropped bool
	in      string // the row that holds it
}

// The columns that say where a row of gear is.
const (
	KeyCarried = "carried"
	KeyIn      = "in"
)

// KeyGear is the list of gear.
const KeyGear = "gear"

var (
	carriedSpec = Flag(KeyCarried, "Carried").Or("true")
	inSpec      = Text(KeyIn, "In")
)

// GearList binds a character's gear.
func GearList(gear *[]Gear) List {
	return ListOf(KeyGear, "Gear", "item", gear, Gear{Count: Some(1)})
}

// Title implements Row.
func (g *Gear) Title() string { return g.Name }

// Fields implements Row.
func (g *Gear) Fields() []Field { return g.FieldsWeighedIn(WeightSpec) }

// WeightSpec is weight in pounds.
var WeightSpec = Decimal("weight", "Weight").In("lb")

// FieldsWeighedIn is Fields for a game with its own measure of weight.
func (g *Gear) FieldsWeighedIn(weight Spec) []Field {
	own := []Field{
		Text("name", "Item").At(&g.Name),
		Whole("count", "Count").AtLeast(0).At(&g.Count),
		weight.AtLeast(0).At(&g.Weight),
		carriedSpec.At(unless{&g.dropped}).SinceVersion(buildingVersion),
		inSpec.At(&g.in).Sparse(),
	}
	return g.WithNotes(append(own, g.ModifierFields()...)...)
}

func (g *Gear) count() int {
	if g.Count.Known {
		return g.Count.N
	}
	return 1
}

// WeightOf adds up the gear that is carried, with the modifiers to each row's count and weight.
func (b *Base) WeightOf(gear []Gear, weight Spec) float64 { return WeightOfRows(b, gear, weight) }

// WeightOfRows is Base.WeightOf for a game whose rows embed Gear.
func WeightOfRows[R any, P interface {
	*R
	gearRow
}](b *Base, rows []R, weight Spec) (total float64) {
	all, anyDropped := b.modifiers(), false
	for i := range rows {
		anyDropped = anyDropped || P(&rows[i]).gear().dropped
	}
	var carried []bool // nil if all is, which spares a fight the work
	if anyDropped {
		gear := make([]*Gear, len(rows))
		for i := range rows {
			gear[i] = P(&rows[i]).gear()
		}
		carried = carriedOf(gear)
	}
	for i := range rows {
		switch row := P(&rows[i]).gear(); {
		case carried != nil && !carried[i]:
		case all.touchRow(row.ID):
			total += b.rowWeight(row, weight)
		default:
			total += float64(row.count()) * row.Weight.N
		}
	}
	return total
}

func (b *Base) rowWeight(row *Gear, weight Spec) float64 {
	one := row.Weight.N + float64(b.ModifiedInRow(row, "gear."+weight.Key, 0))
	return float64(b.ModifiedInRow(row, "gear.count", row.count())) * one
}

// SuggestedGear returns a row whose weight is only a suggestion.
func SuggestedGear(name string, count int, pounds float64) Gear {
	row := Gear{Name: name, Count: Some(count), Weight: Some(pounds)}
	row.Suggest(WeightSpec.Key)
	return row
}

// GearTable is the block for a GearList.
func GearTable(weight Spec, empty string) Table {
	columns := []Column{{Key: "name", Width: 4}, {Key: "count", Width: 1}, {Key: weight.Key, Width: 1.4}, {Key: KeyCarried, Width: 1}}
	return Table{List: KeyGear, Narrow: true, Empty: empty, Columns: columns}
}
