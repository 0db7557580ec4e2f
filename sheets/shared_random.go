package sheets

import (
	"slices"
	"strings"

	"muster/rules/dice"
)

// Random returns a playable character. What the edits give stays fixed.
func (g *Game) Random(roller *dice.Roller, edits []Edit) (*Document, error) {
	blank := g.Blank()
	r := &Randomizer{Dice: roller, given: Given{}}
	// Fields are set first, to steer the dice. Rows and current values can only
	// be set once there is a character for them to change.
	var steering []Edit
	for _, edit := range edits {
		r.given[strings.ToLower(strings.TrimSpace(edit.Key))] = edit.Text
		if _, err := find(blank.fields(), fieldKey, edit.Key, ""); err == nil {
			steering = append(steering, edit)
		}
	}
	steered, err := blank.Set(steering...)
	if err != nil {
		return nil, err
	}
	rolled, err := steered.change(func(draft *Document) error {
		draft.character.Randomize(r)
		return r.err
	})
	if err != nil {
		return nil, err
	}
	return rolled.Set(edits...)
}

// A Randomizer rolls for a random character. It keeps the first error, and
// after one gives the lowest result, so that each step reads as one line.
type Randomizer struct {
	Dice  *dice.Roller
	given Given
	err   error
}

// Check notes an error, and reports whether all is still well.
func (r *Randomizer) Check(err error) bool {
	if r.err == nil {
		r.err = err
	}
	return r.err == nil
}

// Given returns what the user has fixed for a key, if anything.
func (r *Randomizer) Given(key string) (text string, fixed bool) {
	text, fixed = r.given[key]
	return text, fixed
}

// Fixed reports whether the user has set a key.
func (r *Randomizer) Fixed(key string) bool {
	_, fixed := r.given[key]
	return fixed
}

// Fill gives a field a value, unless its key is fixed.
func Fill[T any](r *Randomizer, key string, field *T, value T) {
	if !r.Fixed(key) {
		*field = value
	}
}

// Die rolls one die.
func (r *Randomizer) Die(sides int, purpose string) int {
	face, err := r.Dice.Die(sides, purpose)
	if !r.Check(err) {
		return 1
	}
	return face
}

// Draw rolls on a table.
func (r *Randomizer) Draw(table dice.Table) string {
	draw, err := r.Dice.Draw(table)
	r.Check(err)
	return draw.Item
}

// One picks one of the items, of which there must be at least one.
func One[T any](r *Randomizer, purpose string, items []T) T {
	return items[r.Die(len(items), purpose)-1]
}

// Several picks up to count different items.
func Several[T any](r *Randomizer, purpose string, items []T, count int) []T {
	left := slices.Clone(items)
	var picked []T
	for len(picked) < count && len(left) > 0 {
		i := r.Die(len(left), purpose) - 1
		picked = append(picked, left[i])
		left = slices.Delete(left, i, i+1)
	}
	return picked
}

// Roll rolls dice notation.
func (r *Randomizer) Roll(notation, purpose string) int {
	rolled, err := (&Play{Dice: r.Dice}).Roll(notation, purpose)
	r.Check(err)
	return rolled.Total
}

// FullName picks a first and a last name.
func (r *Randomizer) FullName(first, last []string) string {
	return One(r, "First name", first) + " " + One(r, "Last name", last)
}
