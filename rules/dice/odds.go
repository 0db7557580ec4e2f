package dice

import (
	"errors"
	"fmt"
	"maps"
	"math"
	"slices"
)

// Odds is the exact distribution of an expression. Explosions are followed
// until less than 1e-12 of the chance is left.
type Odds struct {
	Outcomes []Outcome // lowest total first
	Mean     float64
	// NoMin and NoMax are set when exploding dice leave that end open.
	NoMin, NoMax bool
}

// An Outcome is a total and the chance of rolling exactly that.
type Outcome struct {
	Total  int
	Chance float64
}

// Odds works out the distribution, or says why it is too large to.
func (e *Expr) Odds() (Odds, error) {
	outcomes, err := e.distribution(maxSteps)
	if err != nil {
		return Odds{}, fmt.Errorf("the odds of %s cannot be worked out: %w", e, err)
	}
	bounds := e.root.bounds()
	odds := Odds{Outcomes: outcomes, NoMin: math.IsInf(bounds.low, 0), NoMax: math.IsInf(bounds.high, 0)}
	for _, o := range outcomes {
		odds.Mean += float64(o.Total) * o.Chance
	}
	return odds, nil
}

// AtLeast is the chance of a total of target or more. It must be quick enough for
// every keystroke, so it gives up on a large roll, and known is then false.
func (e *Expr) AtLeast(target int) (chance float64, known bool) {
	outcomes, err := e.distribution(maxSteps / 1000)
	for _, outcome := range outcomes {
		if outcome.Total >= target {
			chance += outcome.Chance
		}
	}
	return chance, err == nil
}

func (e *Expr) distribution(steps float64) (distribution, error) {
	return e.root.odds(&budget{steps: steps, tail: 1e-13 / float64(max(1, len(e.pools)))})
}

const (
	maxSteps    = 1e9 // multiplications: about a second's work
	mapStep     = 100 // what a map update costs, in multiplications
	maxOutcomes = 2_000_000
)

var errTooManyOutcomes = errors.New("there are too many combinations, so try fewer or smaller dice")

// A budget bounds the work done for one expression.
type budget struct {
	steps float64
	tail  float64 // the chance that each pool may leave unexplored
}

func (b *budget) spend(steps, outcomes float64) error {
	b.steps -= steps
	if b.steps < 0 || outcomes > maxOutcomes {
		return errTooManyOutcomes
	}
	return nil
}

// A distribution is sorted by total.
type distribution []Outcome

func (c constant) odds(*budget) (distribution, error) { return distribution{{int(c), 1}}, nil }

func (b bracket) odds(work *budget) (distribution, error) { return b.inner.odds(work) }

func (n negation) odds(work *budget) (distribution, error) {
	return operation{minus, constant(0), n.inner}.odds(work)
}

func (o operation) odds(work *budget) (distribution, error) {
	left, err := o.left.odds(work)
	if err != nil {
		return nil, err
	}
	right, err := o.right.odds(work)
	if err != nil {
		return nil, err
	}
	if err := work.spend(mapStep*float64(len(left))*float64(len(right)), 0); err != nil {
		return nil, err
	}
	chances := map[int]float64{}
	for _, a := range left {
		for _, b := range right {
			total, err := o.operator.apply(a.Total, b.Total)
			if err != nil {
				return nil, err
			}
			chances[total] += a.Chance * b.Chance
		}
		if len(chances) > maxOutcomes {
			return nil, errTooManyOutcomes
		}
	}
	result := make(distribution, 0, len(chances))
	for _, total := range slices.Sorted(maps.Keys(chances)) {
		result = append(result, Outcome{total, chances[total]})
	}
	return result, nil
}

func (p *pool) odds(work *budget) (distribution, error) {
	die, err := p.oneDie(work)
	if err != nil {
		return nil, err
	}
	lowest, highest := die[0].Total*p.keep, die[len(die)-1].Total*p.keep
	width, faces, keep := float64(highest+1), float64(len(die)), float64(p.keep)
	sum, steps := p.sumAll, faces*(1+width*(keep-1)/2)
	if p.keep < p.count {
		sum, steps = p.sumKept, faces*keep*(width*keep/2+mapStep*float64(p.count))
	}
	if err := work.spend(steps, width); err != nil {
		return nil, err
	}
	var result distribution
	for total, chance := range sum(die, highest) {
		// The two ends can be rolled even when their chance is too small to hold.
		if chance > 0 || total == lowest || total == highest {
			result = append(result, Outcome{total, chance})
		}
	}
	return result, nil
}

// oneDie is the distribution of a single die with its re-rolls and explosions.
func (p *pool) oneDie(work *budget) (distribution, error) {
	var die distribution
	for base, reach := 0, 1.0; reach >= work.tail/float64(p.count); base += p.sides {
		if err := work.spend(float64(p.sides), float64(base+p.sides)); err != nil {
			return nil, err
		}
		for face := 1; face <= p.sides; face++ {
			if chance := p.chanceOf(face); chance > 0 && (!p.explodes || face < p.sides) {
				die = append(die, Outcome{base + face, reach * chance})
			}
		}
		if !p.explodes {
			break
		}
		reach *= p.chanceOf(p.sides)
	}
	return die, nil
}

// sumAll returns the chance of each total, indexed by total.
func (p *pool) sumAll(die distribution, _ int) []float64 {
	chances := []float64{1}
	for range p.count {
		next := make([]float64, len(chances)+die[len(die)-1].Total)
		for _, face := range die {
			addScaled(next[face.Total:], chances, face.Chance)
		}
		chances = next
	}
	return chances
}

// sumKept goes through the faces from the most wanted to the least, deciding
// how many of the remaining dice show each, until enough have been kept.
func (p *pool) sumKept(die distribution, highest int) []float64 {
	faces := slices.Clone(die)
	if !p.keepLowest {
		slices.Reverse(faces)
	}
	orWorse := make([]float64, len(faces)+1)
	for i, face := range slices.Backward(faces) {
		orWorse[i] = orWorse[i+1] + face.Chance
	}
	// byKept[n][total] is the chance of having kept n dice that add up to total.
	byKept := make([][]float64, p.keep+1)
	for n := range byKept {
		byKept[n] = make([]float64, highest+1)
	}
	byKept[0][0] = 1
	for i, face := range faces {
		for kept := p.keep - 1; kept >= 0; kept-- {
			shares := binomial(p.count-kept, face.Chance/orWorse[i], p.keep-kept)
			for more := 1; more < len(shares); more++ {
				addScaled(byKept[kept+more][more*face.Total:], byKept[kept], shares[more])
			}
			for total := range byKept[kept] {
				byKept[kept][total] *= shares[0]
			}
		}
	}
	return byKept[p.keep]
}

// binomial returns the chances of 0, 1, … and at last "enough or more" successes.
func binomial(tries int, chance float64, enough int) []float64 {
	shares := make([]float64, enough+1)
	if chance >= 1 {
		shares[enough] = 1
		return shares
	}
	logWays := 0.0
	for n := 0; n <= tries; n++ {
		shares[min(n, enough)] += math.Exp(logWays + float64(n)*math.Log(chance) + float64(tries-n)*math.Log1p(-chance))
		logWays += math.Log(float64(tries-n) / float64(n+1))
	}
	return shares
}

func addScaled(to, from []float64, scale float64) {
	for i := range min(len(to), len(from)) {
		to[i] += from[i] * scale
	}
}
