package dice

import (
	"errors"
	"math"

	"muster/rules"
)

const (
	maxDice    = 10_000
	maxSides   = 1_000_000
	maxDepth   = 100
	maxNumber  = 1_000_000_000
	maxLength  = 100_000
	maxThrown  = 100_000 // dice in one roll, counting re-rolls and explosions
	maxOutcome = 1e15    // well within what JSON readers hold exactly
)

var (
	errDivideByZero = errors.New("it divides by zero")
	errTooLarge     = errors.New("the result is too large")
)

// An Expr is dice notation that has been read.
type Expr struct {
	text  string
	root  node
	pools []*pool // in the order of the text
}

// String returns the expression as it was written.
func (e *Expr) String() string { return e.text }

// A node is one part of an expression.
type node interface {
	roll(*rolling) (int, error)
	odds(*budget) (distribution, error)
	bounds() interval
}

type constant int

type negation struct{ inner node }

type bracket struct{ inner node }

type labelled struct {
	node
	label string
}

type operation struct {
	operator    operator
	left, right node
}

// A pool is dice of one kind, such as 4d6kh3.
type pool struct {
	count, sides int
	keep         int
	keepLowest   bool
	explodes     bool
	reroll       faceRange
	rerollOnce   bool
}

// faceRange holds the faces from low to high. Its zero value holds none.
type faceRange struct{ low, high int }

func (r faceRange) has(face int) bool { return r.low <= face && face <= r.high }

func (r faceRange) size(sides int) int { return max(0, min(r.high, sides)-max(r.low, 1)+1) }

// rollsAgain reports whether a face can call for another die.
func (p *pool) rollsAgain() bool { return p.explodes || p.reroll.size(p.sides) > 0 }

// chanceOf is the chance that a die stands on face once re-rolls are done.
func (p *pool) chanceOf(face int) float64 {
	sides, rerolled := float64(p.sides), float64(p.reroll.size(p.sides))
	switch {
	case p.rerollOnce && p.reroll.has(face):
		return rerolled / sides / sides
	case p.rerollOnce:
		return (1 + rerolled/sides) / sides
	case p.reroll.has(face):
		return 0
	}
	return 1 / (sides - rerolled)
}

// expectedThrows is how many dice the pool takes on average: infinite if it
// can never end.
func (p *pool) expectedThrows() float64 {
	rerolled := float64(p.reroll.size(p.sides)) / float64(p.sides)
	each := 1 / (1 - rerolled)
	if p.rerollOnce {
		each = 1 + rerolled
	}
	if p.explodes {
		each /= 1 - p.chanceOf(p.sides)
	}
	return each * float64(p.count)
}

type operator rune

const (
	plus   operator = '+'
	minus  operator = '−'
	times  operator = '×'
	divide operator = '/'
)

func (o operator) apply(a, b int) (int, error) {
	if o == divide {
		if b == 0 {
			return 0, errDivideByZero
		}
		return rules.Div(a, b), nil
	}
	result := o.estimate(float64(a), float64(b))
	if math.Abs(result) > maxOutcome {
		return 0, errTooLarge
	}
	return int(result), nil
}

// estimate applies the operator to numbers that may be infinite.
func (o operator) estimate(a, b float64) float64 {
	switch {
	case o == plus:
		return a + b
	case o == minus:
		return a - b
	case a == 0 || b == 0 || o == divide && math.IsInf(b, 0):
		return 0
	case o == times:
		return a * b
	}
	return math.Floor(a / b)
}

// An interval holds every result of a node. Exploding dice make it infinite.
type interval struct{ low, high float64 }

func (c constant) bounds() interval { return interval{float64(c), float64(c)} }

func (b bracket) bounds() interval { return b.inner.bounds() }

func (n negation) bounds() interval {
	inner := n.inner.bounds()
	return interval{-inner.high, -inner.low}
}

func (p *pool) bounds() interval {
	if p.keep > 0 && p.explodes && p.chanceOf(p.sides) > 0 {
		return interval{float64(p.keep), math.Inf(1)}
	}
	return interval{float64(p.keep), float64(p.keep * p.sides)}
}

func (o operation) bounds() interval {
	left, right := o.left.bounds(), o.right.bounds()
	result := interval{math.Inf(1), math.Inf(-1)}
	for _, a := range []float64{left.low, left.high} {
		// A quotient is largest where the divisor is nearest to zero.
		for _, b := range []float64{right.low, right.high, -1, 1} {
			corner := o.operator.estimate(a, b)
			if right.low <= b && b <= right.high && !math.IsNaN(corner) {
				result = interval{min(result.low, corner), max(result.high, corner)}
			}
		}
	}
	return result
}
