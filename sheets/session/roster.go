package session

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strconv"
	"strings"

	"muster/sheets"
)

const mostAtOnce = 100

func (t *table) add(p *sheets.Play) error {
	first := len(t.members)
	join := t.addToParty
	if sheets.Side(p.Text("side")) == sheets.Foes {
		join = t.addFoes
	}
	if err := join(p); err != nil {
		return err
	}
	joined := t.members[first:]
	if p.Headline(sheets.Neutral, "Add %s", joined[0].Name()); len(joined) > 1 {
		p.Headline(sheets.Neutral, "Add %d to the %s", len(joined), joined[0].side)
	}
	p.Report("added", wordsValue(names(joined)))
	for _, m := range joined {
		if err := t.joinFight(m); err != nil {
			return err
		}
	}
	return nil
}

func (t *table) seatSheet(seat seat, doc *sheets.Document) error {
	governed, err := doc.Overlay(t.house)
	seat.Record = sheets.NewRecord()
	t.members = append(t.members, &Member{seat: seat, Sheet: governed, stored: doc})
	return err
}

// joinFight ranks a newcomer. One whose place has already gone by waits for the next round.
func (t *table) joinFight(m *Member) error {
	if t.round == 0 {
		return nil
	}
	if err := t.rollInitiative(m); err != nil {
		return err
	}
	t.rank(m)
	order := t.Order()
	if m.done = t.begun && slices.Index(order, m) < slices.Index(order, t.Acting()); m.done && !t.Declaring() {
		t.say("%s first acts in the next round.", m.Name())
	}
	return nil
}

// fetch returns the sheet that the "file" argument names.
func (t *table) fetch(p *sheets.Play) (*sheets.Document, error) {
	if len(t.request.Args) > 0 {
		return nil, fmt.Errorf("add has no argument %q with a file", slices.Sorted(maps.Keys(t.request.Args))[0])
	}
	doc, err := t.shelf.Find(p.Text("file"))
	if err == nil && doc.Game().Key != t.rules.Key {
		err = fmt.Errorf("%s is a %s sheet, and this session plays %s", doc.Title(), doc.Game().Name, t.rules.Name)
	}
	return doc, err
}

func (t *table) addToParty(p *sheets.Play) error {
	if !p.Has("file") || p.Int("count") > 1 && !t.rules.Wargame || p.Has("name") || p.Flag("random") {
		return errors.New("the party is joined by one sheet at a time, given as file; copies and made-up members need side=foes")
	}
	doc, err := t.fetch(p)
	if err != nil {
		return err
	}
	for range p.Int("count") {
		if err := t.seatInParty(doc); err != nil {
			return err
		}
	}
	return nil
}

// seatInParty makes a copy in the library of a wargame's unit that is seated already.
func (t *table) seatInParty(doc *sheets.Document) error {
	if slices.ContainsFunc(t.members, func(m *Member) bool { return m.sheetID == doc.ID() }) {
		if !t.rules.Wargame {
			return fmt.Errorf("%s is already in the session", doc.Title())
		}
		doc = doc.Duplicate(doc.Title() + " " + strconv.Itoa(max(1, t.lastNumber(doc.Title()))+1))
	}
	switch known := t.shelf.Get(doc.ID()); {
	case known == nil:
		t.imported = append(t.imported, doc)
		t.say("%s joins the party, and is imported: play changes the library's copy.", doc.Title())
	case !known.Equal(doc):
		doc = known
		t.say("%s joins the party as the library has it, which differs from that file.", doc.Title())
	default:
		doc = known
		t.say("%s joins the party.", doc.Title())
	}
	return t.seatSheet(seat{side: string(sheets.Party), sheetID: doc.ID()}, doc)
}

func (t *table) addFoes(p *sheets.Play) error {
	first := len(t.members)
	var model *sheets.Document
	for range p.Int("count") {
		var err error
		if model == nil || !p.Has("file") { // made-up foes each roll their own numbers
			if model, err = t.makeFoe(p); err != nil {
				return err
			}
		}
		name := sheets.NameOr(p.Text("name"), "Foe")
		if p.Has("file") && !p.Has("name") {
			name = model.Title()
		}
		foe := model.Duplicate(name + " " + strconv.Itoa(t.lastNumber(name)+1))
		if err := t.seatSheet(seat{side: string(sheets.Foes), foe: foe}, foe); err != nil {
			return err
		}
	}
	t.say("Joining the foes: %s.", strings.Join(names(t.members[first:]), ", "))
	return nil
}

func (t *table) makeFoe(p *sheets.Play) (*sheets.Document, error) {
	switch {
	case p.Has("file") && p.Flag("random"):
		return nil, errors.New("foes come from a file or at random, not both")
	case p.Has("file"):
		return t.fetch(p)
	case p.Flag("random"):
		var fixed []sheets.Edit
		for _, key := range slices.Sorted(maps.Keys(t.request.Args)) {
			fixed = append(fixed, sheets.Edit{Key: key, Text: t.request.Args[key]})
		}
		return t.rules.Random(t.request.Dice, fixed)
	}
	return t.rules.NewFoe(t.request)
}

// lastNumber is the highest number that a foe of that name has, or 0.
func (t *table) lastNumber(name string) (last int) {
	for _, m := range t.members {
		if rest, found := strings.CutPrefix(m.Name(), name+" "); found {
			number, _ := strconv.Atoi(rest) // 0 if it is some other name
			last = max(last, number)
		}
	}
	return last
}

func (t *table) remove(p *sheets.Play) error {
	leaving, err := t.find(p.Text("who"))
	if err != nil {
		return err
	}
	if p.Headline(sheets.Neutral, "Remove %s", leaving[0].Name()); len(leaving) > 1 {
		p.Headline(sheets.Neutral, "Remove %d members", len(leaving))
	}
	p.Report("removed", wordsValue(names(leaving)))
	t.say("Leaving the session: %s.", strings.Join(names(leaving), ", "))
	wasActing := slices.Contains(leaving, t.Acting())
	for _, m := range leaving {
		if err := t.unseat(m); err != nil {
			return err
		}
	}
	switch {
	case t.round > 0 && len(t.members) == 0:
		return t.endFight(p)
	case !wasActing:
		return nil
	}
	if err := t.passTurn(); err != nil {
		return err
	}
	if m := t.Acting(); m != nil {
		t.say("The turn passes to %s.", m.Name())
	}
	return nil
}

// unseat removes a member, whose sheet takes nothing of this fight with it.
func (t *table) unseat(m *Member) error {
	t.members, t.order = without(t.members, m), without(t.order, m)
	t.blows = slices.DeleteFunc(t.blows, func(blow Blow) bool { return blow.target == m.ID })
	if m.foe != nil || t.round == 0 {
		return nil
	}
	if err := t.routinely(m, sheets.Call{Action: t.rules.Fight.End}); err != nil {
		return err
	}
	stored, err := t.toStore(m)
	if stored != m.stored {
		t.leavers = append(t.leavers, Change{Before: m.stored, After: stored})
	}
	return err
}
