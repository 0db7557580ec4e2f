package session

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"muster/sheets"
)

// A Blow is an attack that has hit, whose damage waits to be applied.
type Blow struct {
	sheets.Record
	attacker string   // a name
	target   string   // a seat's id
	hits     []string // each an action and its arguments: "damage amount=9 location=head"
	hidden   bool
}

// Title implements sheets.Row.
func (b *Blow) Title() string { return b.attacker }

// Fields implements sheets.Row.
func (b *Blow) Fields() []sheets.Field {
	return []sheets.Field{
		sheets.Text("attacker", "Attacker").At(&b.attacker),
		sheets.Text("target", "Id of the target").At(&b.target),
		sheets.Words("hits", "Hits").At(&b.hits),
		sheets.Flag("hidden", "Hidden").At(&b.hidden),
	}
}

// Blows lists the damage that waits to be applied, oldest first.
func (s *Session) Blows() []Blow { return s.blows }

// Describe says what a blow will do: "9 to Sapper 2 (head)".
func (s *Session) Describe(blow Blow) string {
	target, calls := s.Member(blow.target), blow.calls()
	if target == nil || target.Sheet == nil || len(calls) == 0 {
		return strconv.Itoa(damageOf(calls)) + " to someone who is missing"
	}
	text := strconv.Itoa(damageOf(calls)) + " to " + target.Name()
	if action, err := target.Sheet.Action(calls[0].Action); err == nil {
		text += action.Chosen(calls[0].Args)
	}
	return text
}

func (b *Blow) calls() []sheets.Call {
	calls := make([]sheets.Call, len(b.hits))
	for i, hit := range b.hits {
		action, args, _ := strings.Cut(hit, " ")
		calls[i] = sheets.Call{Action: action, Args: sheets.Given{}}
		for _, arg := range strings.Fields(args) {
			key, text, _ := strings.Cut(arg, "=")
			calls[i].Args[key] = text
		}
	}
	return calls
}

func writeCall(call sheets.Call) string {
	words := []string{call.Action}
	for _, key := range slices.Sorted(maps.Keys(call.Args)) {
		words = append(words, key+"="+call.Args[key])
	}
	return strings.Join(words, " ")
}

func damageOf(calls []sheets.Call) (total int) {
	for _, call := range calls {
		amount, _ := strconv.Atoi(call.Args[sheets.AmountArg.Key]) // the action refuses any other text
		total += amount
	}
	return total
}

// land applies an attack's hits to its target, or leaves them waiting.
func (t *table) land(attacker, target *Member, hits []sheets.Call, atOnce bool) error {
	if target == nil || len(hits) == 0 {
		return nil
	}
	blow := Blow{Record: sheets.NewRecord(), attacker: attacker.Name(), target: target.ID, hidden: t.hidden}
	for _, hit := range hits {
		blow.hits = append(blow.hits, writeCall(hit))
	}
	if !atOnce {
		t.blows = append(t.blows, blow)
		return nil
	}
	_, err := t.strike(blow)
	return err
}

// strike applies each hit in turn, for as long as the target can take them.
func (t *table) strike(blow Blow) (last sheets.Outcome, err error) {
	target, err := t.target(blow.target)
	if err != nil || target == nil {
		return last, cmp.Or(err, errors.New("the hit has no target"))
	}
	for _, call := range blow.calls() {
		outcome, err := t.perform(target, nil, call)
		if isRefusal(err) {
			t.say("No more damage is done: %s.", err)
			break
		}
		if err != nil {
			return last, err
		}
		last = outcome
		t.tell(target, nil, outcome)
	}
	return last, nil
}

// takeBlows removes the blow that the argument picks, by id or number, or else all.
func (t *table) takeBlows(p *sheets.Play) ([]Blow, error) {
	waiting := t.blows
	if len(waiting) == 0 {
		return nil, errors.New("no damage is waiting")
	}
	if t.blows = nil; !p.Has(blowArg.Key) {
		return waiting, nil
	}
	for i, blow := range waiting {
		if which := p.Text(blowArg.Key); which == blow.ID || which == strconv.Itoa(i+1) {
			t.blows = slices.Delete(waiting, i, i+1)
			return []Blow{blow}, nil
		}
	}
	return nil, fmt.Errorf("there is no hit %q: the last is number %d", p.Text(blowArg.Key), len(waiting))
}

func (t *table) applyBlows(p *sheets.Play) error {
	blows, err := t.takeBlows(p)
	for _, blow := range blows {
		last, err := t.strike(blow)
		if err != nil {
			return err
		}
		if t.hidden = t.hidden || blow.hidden; len(blows) == 1 {
			p.Headline(last.Tone, "%s", t.Describe(blow))
		}
	}
	return err
}

func (t *table) dismissBlows(p *sheets.Play) error {
	blows, err := t.takeBlows(p)
	for _, blow := range blows {
		t.say("Not applied: %s.", t.Describe(blow))
	}
	return err
}
