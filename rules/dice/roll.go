package dice

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// A Result is a rolled expression.
type Result struct {
	Total int
	// Text shows the working: "4d6kh3: [5, 4, (1), 6] = 15". A dropped die is
	// in brackets, a re-roll is 1»4, and an explosion is 6!+2.
	Text string
}

// AtLeast is Text, with a word on what the total counts as if it is under least.
func (r Result) AtLeast(least int) string {
	if r.Total < least {
		return fmt.Sprintf("%s, which counts as %d", r.Text, least)
	}
	return r.Text
}

// Roll rolls an expression.
func (r *Roller) Roll(expr *Expr, purpose string) (Result, error) {
	if len(expr.pools) > 0 {
		if total, known := r.Total(); known {
			return Result{total, fmt.Sprintf("%s, added up by hand = %d", expr, total)}, nil
		}
	}
	state := &rolling{roller: r, purpose: purpose, unbegun: expr, waiting: expr.pools}
	total, err := expr.root.roll(state)
	if errors.Is(err, errDivideByZero) || errors.Is(err, errTooLarge) {
		err = fmt.Errorf("%s cannot be rolled: %w", expr, err)
	}
	if err != nil {
		return Result{}, err
	}
	if r.quiet {
		return Result{Total: total}, nil
	}
	return Result{total, fmt.Sprintf("%s: %s = %d", expr, &state.working, total)}, nil
}

// rolling is the state of one expression being rolled.
type rolling struct {
	roller  *Roller
	purpose string
	unbegun *Expr   // nil once any of its dice are thrown
	waiting []*pool // not thrown yet
	faces   []int   // thrown, and not yet claimed by their pool
	extra   int
	working strings.Builder
}

// claim returns the first faces of the next pool. Pools are thrown together as
// far as the first that may need more dice, so that a player types them at
// once and they still come in the order of the text.
func (s *rolling) claim(count int) ([]int, error) {
	if len(s.faces) == 0 {
		var sides []int
		for more := true; more && len(s.waiting) > 0; {
			next := s.waiting[0]
			s.waiting = s.waiting[1:]
			sides = append(sides, slices.Repeat([]int{next.sides}, next.count)...)
			more = !next.rollsAgain()
		}
		var err error
		s.faces, err = s.roller.Throw(Throw{Purpose: s.purpose, Sides: sides, begins: s.unbegun})
		if err != nil {
			return nil, err
		}
		s.unbegun = nil
	}
	faces := s.faces[:count]
	s.faces = s.faces[count:]
	return faces, nil
}

func (s *rolling) another(sides int, why string) (int, error) {
	s.extra++
	if s.extra > maxThrown {
		return 0, errors.New("the roll was stopped after 100,000 re-rolls")
	}
	return s.roller.Die(sides, s.purpose+", "+why)
}

func (c constant) roll(s *rolling) (int, error) {
	s.working.WriteString(strconv.Itoa(int(c)))
	return int(c), nil
}

func (n negation) roll(s *rolling) (int, error) {
	s.working.WriteRune(rune(minus))
	value, err := n.inner.roll(s)
	return -value, err
}

func (b bracket) roll(s *rolling) (int, error) {
	s.working.WriteString("(")
	defer s.working.WriteString(")")
	return b.inner.roll(s)
}

func (l labelled) roll(s *rolling) (int, error) {
	defer s.working.WriteString(" " + l.label)
	return l.node.roll(s)
}

func (o operation) roll(s *rolling) (int, error) {
	left, err := o.left.roll(s)
	if err != nil {
		return 0, err
	}
	fmt.Fprintf(&s.working, " %c ", o.operator)
	right, err := o.right.roll(s)
	if err != nil {
		return 0, err
	}
	return o.operator.apply(left, right)
}

func (p *pool) roll(s *rolling) (int, error) {
	faces, err := s.claim(p.count)
	if err != nil {
		return 0, err
	}
	total := 0
	if s.roller.quiet && p.keep == p.count && !p.rollsAgain() {
		for _, face := range faces {
			total += face
		}
		return total, nil
	}
	values, shown, ranked := make([]int, p.count), make([]string, p.count), make([]int, p.count)
	for i, face := range faces {
		ranked[i] = i
		if values[i], shown[i], err = p.resolveDie(s, face); err != nil {
			return 0, err
		}
	}
	slices.SortStableFunc(ranked, func(a, b int) int {
		if p.keepLowest {
			return cmp.Compare(values[a], values[b])
		}
		return cmp.Compare(values[b], values[a])
	})
	for rank, i := range ranked {
		if rank < p.keep {
			total += values[i]
		} else {
			shown[i] = "(" + shown[i] + ")"
		}
	}
	s.working.WriteString("[" + strings.Join(shown, ", ") + "]")
	return total, nil
}

// resolveDie follows one die through its re-rolls and explosions.
func (p *pool) resolveDie(s *rolling, face int) (value int, shown string, err error) {
	var trail strings.Builder
	rerolled := false
	for err == nil {
		trail.WriteString(strconv.Itoa(face))
		switch {
		case p.reroll.has(face) && (!p.rerollOnce || !rerolled):
			trail.WriteString("»")
			rerolled = true
			face, err = s.another(p.sides, "re-roll")
		case p.explodes && face == p.sides:
			trail.WriteString("!+")
			value, rerolled = value+face, false
			face, err = s.another(p.sides, "exploding die")
		default:
			return value + face, trail.String(), nil
		}
	}
	return 0, "", err
}
