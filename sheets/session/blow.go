package session

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	"muster/sheets"
)

// A Blow is an attack that has hit one target, whose damage waits to be applied.
type Blow struct {
	sheets.Record
	attacker string // a name
	target   string // a seat's id
	hidden   bool
	// hits are the actions that follow for the target. Only storedHits, their text, is in the file.
	hits       []sheets.Call
	storedHits []string
}

// Title implements sheets.Row.
func (b *Blow) Title() string { return b.attacker }

// Fields implements sheets.Row.
func (b *Blow) Fields() []sheets.Field {
	return []sheets.Field{
		sheets.Text("attacker", "Attacker").At(&b.attacker),
		sheets.Text("target", "Id of the target").At(&b.target),
		sheets.Words("hits", "Hits").At(&b.storedHits),
		sheets.Flag("hidden", "Hidden").At(&b.hidden),
	}
}

// Blows lists the damage that waits to be applied, oldest first.
func (s *Session) Blows() []Blow { return s.blows }

// Describe says what a blow will do: "9 to Sapper 2 (head)".
func (s *Session) Describe(blow Blow) string { return s.description(blow).String() }

func (s *Session) description(blow Blow) blowDescription {
	return blowDescription{target: s.Member(blow.target), hits: blow.hits}
}

type blowDescription struct {
	target *Member // nil if they have left
	hits   []sheets.Call
}

func (d blowDescription) String() string {
	total := 0
	for _, hit := range d.hits {
		amount, _ := strconv.Atoi(hit.Args[sheets.AmountArg.Key]) // the action refuses any other text
		total += amount
	}
	if d.target == nil || d.target.Sheet == nil || len(d.hits) == 0 {
		return strconv.Itoa(total) + " to someone who is missing"
	}
	text := strconv.Itoa(total) + " to " + d.target.Name()
	if action, err := d.target.Sheet.Action(d.hits[0].Action); err == nil {
		text += action.Chosen(d.hits[0].Args)
	}
	return text
}

// landHits makes a blow of the hits on each target, in the order named, and applies it or leaves it waiting.
func (t *step) landHits(deed *acted, hold bool) error {
	if len(deed.targets) == 0 || len(deed.account.Hits) == 0 {
		return nil
	}
	hitsOn := make([][]sheets.Call, len(deed.targets))
	for _, hit := range deed.account.Hits {
		if hit.Target < 0 || hit.Target >= len(hitsOn) {
			return fmt.Errorf("the rule hits target %d, and the last is number %d", hit.Target+1, len(hitsOn))
		}
		hitsOn[hit.Target] = append(hitsOn[hit.Target], hit.Call)
	}
	for i, hits := range hitsOn {
		if len(hits) == 0 {
			continue
		}
		if hold {
			t.holdBlow(deed.actor, deed.targets[i], hits)
			continue
		}
		if _, err := t.strike(deed.targets[i], hits); err != nil {
			return err
		}
	}
	return nil
}

func (t *step) holdBlow(attacker, target *Member, hits []sheets.Call) {
	t.blows = append(t.blows, Blow{
		Record:     sheets.NewRecord(),
		attacker:   attacker.Name(),
		target:     target.ID,
		hidden:     t.hidden,
		hits:       hits,
		storedHits: writeHits(hits),
	})
}

// strike applies each hit in turn, for as long as the target can take them. It returns the tone of the last.
func (t *step) strike(target *Member, hits []sheets.Call) (tone sheets.Tone, err error) {
	for _, hit := range hits {
		before := target.Sheet
		account, err := t.perform(target, hit)
		if isRefusal(err) {
			t.say("No more damage is done: %s.", err)
			break
		}
		if err != nil {
			return tone, err
		}
		tone = account.Tone
		t.record(&acted{actor: target, account: account, landing: landing{hit, before, target.Sheet}})
	}
	return tone, nil
}

// takeBlows removes the blow that the argument picks, by id or number, or else all.
func (t *step) takeBlows(p *sheets.Play) ([]Blow, error) {
	waiting := t.blows
	if len(waiting) == 0 {
		return nil, errors.New("no damage is waiting")
	}
	if !blowArg.IsGiven(p) {
		t.blows = nil
		return waiting, nil
	}
	which := blowArg.Of(p)
	for i, blow := range waiting {
		if which == blow.ID || which == strconv.Itoa(i+1) {
			t.blows = slices.Delete(waiting, i, i+1)
			return []Blow{blow}, nil
		}
	}
	return nil, fmt.Errorf("there is no hit %q: the last is number %d", which, len(waiting))
}

func (t *step) applyBlows(p *sheets.Play) error {
	blows, err := t.takeBlows(p)
	if err != nil {
		return err
	}
	for _, blow := range blows {
		target, err := t.targetOf(blow)
		if err != nil {
			return err
		}
		tone, err := t.strike(target, blow.hits)
		if err != nil {
			return err
		}
		t.hidden = t.hidden || blow.hidden
		if len(blows) == 1 {
			t.title, t.tone = t.description(blow), tone
		}
	}
	return nil
}

// targetOf returns a member who has a sheet.
func (t *step) targetOf(blow Blow) (*Member, error) {
	if blow.target == "" {
		return nil, errors.New("the hit has no target")
	}
	target, err := t.findOne(blow.target)
	if err == nil && !target.hasSheet() {
		return nil, target.missing()
	}
	return target, err
}

func (t *step) dismissBlows(p *sheets.Play) error {
	blows, err := t.takeBlows(p)
	for _, blow := range blows {
		t.say("Not applied: %s.", t.description(blow))
	}
	return err
}
