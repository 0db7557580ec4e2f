package sheets

import (
	"math"
	"slices"

	"muster/sheets/internal/modifier"
)

// A modifier may borrow its amount from another number, as "will+@cha_mod" does. Rules do not declare
// what they read, so which numbers depend on which is found by moving one and watching the others.

const (
	// nudge is large enough to get past any rule's rounding.
	nudge = 100
	// mostBorrowing bounds the work, which grows as the square of their number.
	mostBorrowing = 50
)

// withBorrowed adds the modifiers that borrow to the fixed ones. It marks, and leaves out, each that would depend on itself.
func (d *Document) withBorrowed(fixed modifier.Set, borrowing []*statement) modifier.Set {
	if len(borrowing) == 0 {
		return fixed
	}
	for _, excess := range borrowing[min(len(borrowing), mostBorrowing):] {
		excess.readable = false
	}
	borrowing = borrowing[:min(len(borrowing), mostBorrowing)]
	needs := d.dependencies(fixed, borrowing)

	all, visited := slices.Clip(fixed), make([]bool, len(borrowing))
	var add func(i int)
	add = func(i int) {
		if visited[i] {
			return
		}
		visited[i] = true
		stated := borrowing[i]
		stated.circular = leadsTo(needs, i, i, make([]bool, len(needs)))
		if stated.circular {
			return
		}
		for _, needed := range needs[i] {
			add(needed)
		}
		borrowed := math.Floor(d.supposing(all).Number(stated.From).Number)
		all = append(all, withAmount(stated.gives, stated.Amount*int(borrowed))...)
	}
	for i := range borrowing {
		add(i)
	}
	return all
}

// dependencies lists, for each modifier, those that move the number which it borrows.
func (d *Document) dependencies(fixed modifier.Set, borrowing []*statement) [][]int {
	needs, plain := make([][]int, len(borrowing)), d.supposing(fixed)
	for mover, moving := range borrowing {
		raised := d.supposing(slices.Concat(fixed, withAmount(moving.gives, nudge)))
		lowered := d.supposing(slices.Concat(fixed, withAmount(moving.gives, -nudge)))
		for i, stated := range borrowing {
			was := plain.Number(stated.From)
			if stated.From == moving.Key || !raised.Number(stated.From).equal(was) || !lowered.Number(stated.From).equal(was) {
				needs[i] = append(needs[i], mover)
			}
		}
	}
	return needs
}

func leadsTo(needs [][]int, from, goal int, seen []bool) bool {
	if seen[from] {
		return false
	}
	seen[from] = true
	return slices.ContainsFunc(needs[from], func(next int) bool { return next == goal || leadsTo(needs, next, goal, seen) })
}

// supposing returns the sheet as it would be if its rows gave just these modifiers.
func (d *Document) supposing(set modifier.Set) *Document {
	supposed := newDocument(d.game, d.character.Copy())
	supposed.rowModifiers.Store(indexed(set))
	return supposed
}

func withAmount(set modifier.Set, amount int) modifier.Set {
	return each(set, func(m modifier.Modifier) modifier.Modifier {
		m.Amount = amount
		return m
	})
}
