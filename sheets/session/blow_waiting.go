package session

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"muster/sheets"
	"muster/sheets/internal/rule"
)

var (
	halveArg     = rule.Flag(sheets.Flag("halve", "Halve it").Or("false"))
	newAmountArg = rule.Int(sheets.Whole(sheets.AmountArg.Key, "Damage").AtLeast(0))
)

var amendAction = rule.Rule[*step]{
	Key:   ActionAmend,
	Label: "Change a hit",
	Help:  "Halves a hit that is waiting, gives it another amount, or moves it to another target.",
	Args:  []sheets.Spec{blowArg.Spec, halveArg.Spec, newAmountArg.Spec, onArg.Spec},
	Run:   (*step).amendBlow,
}

var errNoBlows = errors.New("no damage is waiting")

// findBlow returns the index of the waiting blow with an id or a number.
func (s *Session) findBlow(which string) (int, error) {
	for i := range s.blows {
		if which == s.blows[i].ID || which == strconv.Itoa(i+1) {
			return i, nil
		}
	}
	return 0, fmt.Errorf("there is no hit %q: the last is number %d", which, len(s.blows))
}

// takeBlows removes the blows that the argument lists, or else all. They come oldest first.
func (t *step) takeBlows(p *sheets.Play) ([]Blow, error) {
	waiting := t.blows
	if len(waiting) == 0 {
		return nil, errNoBlows
	}
	if !blowArg.IsGiven(p) {
		t.blows = nil
		return waiting, nil
	}
	picked := make([]bool, len(waiting))
	for which := range strings.SplitSeq(blowArg.Of(p), ",") {
		i, err := t.findBlow(strings.TrimSpace(which))
		if err != nil {
			return nil, err
		}
		picked[i] = true
	}
	var taken, left []Blow
	for i, blow := range waiting {
		if picked[i] {
			taken = append(taken, blow)
		} else {
			left = append(left, blow)
		}
	}
	t.blows = left
	return taken, nil
}

func (t *step) applyBlows(p *sheets.Play) error {
	blows, err := t.takeBlows(p)
	if err != nil {
		return err
	}
	if len(blows) > 1 {
		t.titleApplying(blows)
	}
	hitsTaken := map[*Member][]sheets.Call{}
	for _, blow := range blows {
		target, err := t.targetOf(blow)
		if err != nil {
			return err
		}
		taken, err := t.strike(blow.attacker, target, blow.hits)
		if err != nil {
			return err
		}
		t.settleTally(blow, target, taken)
		hitsTaken[target] = slices.Concat(hitsTaken[target], taken.hits)
		if all := hitsTaken[target]; len(all) > 1 {
			t.record(retitled{member: target, title: harmTitle{target: target, hits: all}, tone: taken.tone})
		}
		t.hidden = t.hidden || blow.hidden
		if len(blows) == 1 {
			t.title, t.tone = blowDescription{target: target, hits: blow.hits, landed: t.deedsOf(taken)}, taken.tone
		}
	}
	return nil
}

// titleApplying says where several blows came from.
func (t *step) titleApplying(blows []Blow) {
	if !slices.ContainsFunc(blows, func(blow Blow) bool { return t.rowOf(blow) < 0 }) {
		t.setTitle("Applied: %s", t.tally.title)
		return
	}
	var attackers commaList
	for _, blow := range blows {
		if !slices.Contains(attackers, blow.Attacker()) {
			attackers = append(attackers, blow.Attacker())
		}
	}
	t.setTitle("Applied: damage from %s", attackers)
}

// targetOf returns a member who has a sheet.
func (t *step) targetOf(blow Blow) (*Member, error) {
	if blow.target == "" {
		return nil, errors.New("the hit has no target")
	}
	return t.findTarget(blow.target)
}

// findTarget is findOne for a member who has a sheet.
func (s *Session) findTarget(who string) (*Member, error) {
	target, err := s.findOne(who)
	if err == nil && !target.hasSheet() {
		return nil, target.missing()
	}
	return target, err
}

func (t *step) dismissBlows(p *sheets.Play) error {
	blows, err := t.takeBlows(p)
	for _, blow := range blows {
		t.say("Not applied: %s.", t.description(blow))
		blow.setHits(nil)
		t.amendTally(blow)
	}
	return err
}

func (t *step) amendBlow(p *sheets.Play) error {
	i, err := t.findOnlyBlow(p)
	if err != nil {
		return err
	}
	if !halveArg.Of(p) && !newAmountArg.IsGiven(p) && !onArg.IsGiven(p) {
		return errors.New("say how the hit changes: halve it, give its amount, or name who it is on")
	}
	blow, was := t.blows[i], t.description(t.blows[i])
	if err := blow.resize(p); err != nil {
		return err
	}
	if onArg.IsGiven(p) {
		if err := t.redirect(&blow, onArg.Of(p)); err != nil {
			return err
		}
	}
	t.amendTally(blow)
	if len(blow.hits) == 0 {
		t.blows = slices.Delete(t.blows, i, i+1)
		t.say("Nothing is left of %s.", was)
		return nil
	}
	t.blows[i] = blow
	t.say("In place of %s: %s.", was, t.description(blow))
	return nil
}

// findOnlyBlow needs no argument if only one blow waits.
func (s *Session) findOnlyBlow(p *sheets.Play) (int, error) {
	switch {
	case len(s.blows) == 0:
		return 0, errNoBlows
	case blowArg.IsGiven(p):
		return s.findBlow(blowArg.Of(p))
	case len(s.blows) > 1:
		return 0, fmt.Errorf("%d hits are waiting, so say which hit", len(s.blows))
	}
	return 0, nil
}

// resize changes the blow's damage, if the arguments ask for that.
func (b *Blow) resize(p *sheets.Play) error {
	halve, typed := halveArg.Of(p), newAmountArg.IsGiven(p)
	switch {
	case !halve && !typed:
	case halve && typed:
		return errors.New("a hit can be halved or given an amount, but not both")
	case !slices.ContainsFunc(b.hits, isDamage):
		return errors.New("that hit does no damage, so it can only be moved or dismissed")
	case halve:
		b.setHits(halved(b.hits))
	default:
		b.setHits(withDamage(b.hits, newAmountArg.Of(p)))
	}
	return nil
}

// redirect moves the blow to a member who can take it.
func (s *Session) redirect(blow *Blow, who string) error {
	target, err := s.findTarget(who)
	if err != nil {
		return err
	}
	for _, hit := range blow.hits {
		if why := target.Sheet.Preview(hit).Refusal; why != nil {
			return fmt.Errorf("the hit cannot be moved to %s: %w", target.Name(), why)
		}
	}
	blow.target = target.ID
	return nil
}
