package sheets

import (
	"slices"
	"strconv"
	"strings"
)

// A Condition is one that a game lists, such as Prone.
type Condition struct {
	Name string
	// Does says in a few words all that it does, both by its Modifiers and by rules that ask Base.Bears.
	Does      string
	Modifiers []string
	// Stops is set if its bearer cannot act, and Out if they also count as out of the fight.
	Stops, Out bool
	// Group is shared by conditions that replace one another.
	Group string
	// Rounds is how long it lasts unless a time is given. With OwnTurns they are counted as the bearer's turns end.
	Rounds   int
	OwnTurns bool
}

var outOfIt = []Condition{
	{Name: "Fled", Does: "out of the fight, and takes no turns", Out: true},
	{Name: "Surrendered", Does: "out of the fight, and takes no turns", Out: true},
	{Name: "Sitting out", Does: "out of the fight, and takes no turns", Out: true},
}

func (g *Game) listedConditions() []Condition { return slices.Concat(g.Conditions, outOfIt) }

// conditionNamed returns a plain tag if the game lists none with that name.
func (g *Game) conditionNamed(name string) Condition {
	for _, listed := range g.listedConditions() {
		if SameName(listed.Name, name) {
			return listed
		}
	}
	return Condition{Name: strings.TrimSpace(name)}
}

// ConditionCatalog is the list in which a table's book adds conditions of its own.
func (g *Game) ConditionCatalog() Catalog {
	catalog := Catalog{
		Key: KeyConditions, Label: "Conditions", Noun: "condition", List: KeyConditions,
		Columns: []Spec{conditionNameSpec, modifiersSpec, stopsSpec, outSpec, effectRoundsArg, effectMinutesArg, rowNotesSpec},
		Sparse:  []string{KeyModifiers, stopsSpec.Key, outSpec.Key, effectRoundsArg.Key, effectMinutesArg.Key, KeyNotes},
	}
	for _, listed := range g.listedConditions() {
		row := &condition{name: listed.Name, stops: listed.Stops, out: listed.Out, rounds: Maybe[int]{listed.Rounds, listed.Rounds > 0}}
		row.Modifiers, row.rowNotes = listed.Modifiers, listed.Does
		catalog = catalog.With(row)
	}
	return catalog
}

func (g *Game) conditionOptions() []Option {
	return each(g.listedConditions(), func(c Condition) Option { return Option{Key: c.Name, Label: c.Name, Detail: c.Does} })
}

// An ActiveCondition is one that a sheet bears, as it is shown.
type ActiveCondition struct {
	Name string
	// Does says what it changes, and Left is "2 rounds left" or "until ended".
	Does, Left string
	Timed      bool
	row        int // from 1
}

// Brief is the condition for a tight place: "Shaken (2 rounds)".
func (c ActiveCondition) Brief() string {
	if !c.Timed {
		return c.Name
	}
	return c.Name + " (" + strings.TrimSuffix(c.Left, " left") + ")"
}

func (c ActiveCondition) String() string { return c.Name + ": " + Listed(c.Does, c.Left) }

// End is the call that ends it.
func (c ActiveCondition) End() Call {
	return Call{Action: ActionRemoveCondition, Args: Given{conditionArg.Key: strconv.Itoa(c.row)}}
}

// Conditions lists those that the sheet bears.
func (d *Document) Conditions() (active []ActiveCondition) {
	for i := range d.base().conditions {
		c := &d.base().conditions[i]
		active = append(active, ActiveCondition{
			Name:  NameOr(c.name, "Condition"),
			Does:  d.describeCondition(c),
			Left:  c.duration().String(),
			Timed: c.rounds.Known || c.minutes.Known,
			row:   i + 1,
		})
	}
	return active
}

func (d *Document) describeCondition(c *condition) string {
	if listed := d.game.conditionNamed(c.name); listed.Does != "" && slices.Equal(listed.Modifiers, c.Modifiers) {
		return listed.Does
	}
	parts := each(c.Modifiers, func(word string) string { return d.DescribeModifier(word, "") })
	switch {
	case c.out:
		parts = append(parts, outOfIt[0].Does)
	case c.stops:
		parts = append(parts, "cannot act")
	}
	return Listed(append(parts, c.rowNotes)...)
}
