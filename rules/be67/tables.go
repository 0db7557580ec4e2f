package be67

import (
	"errors"
	"slices"

	"muster/resources"
	"muster/rules/dice"
)

const game = "be67"

// Tables are the tables that a group plays with.
type Tables struct {
	HitLocation dice.Table
	Reaction    dice.Table
	Classes     []ClassRow
	Armor       []Armor
	Monsters    []MonsterRow

	careers []Career
	slots   []slotsRow
	thief   [][6]int // by level
}

// A ClassRow has the suggested numbers of a Labyrinth Lord class, from a level up.
type ClassRow struct {
	Class                          string
	FromLevel, HitDie, AttackBonus int
	Saves                          [5]int // in the order of SaveKinds
	Attacks                        int    // in a round
}

// SaveKinds lists the saving throws.
func SaveKinds() [5]string { return [...]string{"breath", "poison", "petrify", "wands", "spells"} }

// Armor is a suit of Labyrinth Lord armor.
type Armor struct {
	Name   string
	Points int
}

// StandardTables returns the tables that come with Muster.
func StandardTables() (*Tables, error) {
	var t Tables
	var errs [5]error
	records, err := resources.Table(game, "hit_location")
	if err != nil {
		return nil, err
	}
	t.HitLocation, errs[0] = dice.NewTable("hit_location", "Hit location", 8, records)
	t.Classes, errs[1] = resources.Rows(game, "classes", func(r *resources.Record) ClassRow {
		return ClassRow{r.Text(), r.Int(), r.Int(), r.Int(), [5]int(ints(r, 5)), r.Int()}
	})
	t.Armor, errs[2] = resources.Rows(game, "armor", func(r *resources.Record) Armor { return Armor{r.Text(), r.Int()} })
	errs[3] = t.readAdvancement()
	t.Reaction, errs[4] = readReactions()
	return &t, errors.Join(errs[:]...)
}

func readReactions() (dice.Table, error) {
	records, err := resources.Table(game, "reaction")
	if err != nil {
		return dice.Table{}, err
	}
	return dice.NewTableOfTotals("reaction", "Reaction", 2, 6, records)
}

// ClassNames lists the classes that have suggestions.
func (t *Tables) ClassNames() []string {
	var names []string
	for _, row := range t.Classes {
		names = append(names, row.Class)
	}
	return slices.Compact(names)
}

// Class returns a class's numbers at a level. Past the end of its table they stay as they are.
func (t *Tables) Class(name string, level int) (ClassRow, bool) {
	for _, row := range slices.Backward(t.Classes) {
		if sameClass(row.Class, name) && row.FromLevel <= max(1, level) {
			return row, true
		}
	}
	return ClassRow{}, false
}
