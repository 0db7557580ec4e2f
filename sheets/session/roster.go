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
	bestiaryArg = rule.Text(sheets.Text(sheets.KeyBestiary, "From the bestiary"))
	linkedArg   = rule.Flag(sheets.Flag("linked", "Keep wounds on the library's sheet").Or("false"))

	addArgs = []sheets.Spec{
		fileArg.Spec, sideArg.Spec, countArg.Spec, nameArg.Spec, randomArg.Spec,
		bestiaryArg.Spec, linkedArg.Spec, encounterArg.Spec, hiddenArg.Spec, aliasArg.Spec, arrivesArg.Spec,
	}
)

func (t *step) add(p *sheets.Play) error {
	if encounterArg.IsGiven(p) {
		return t.addToEncounter(p)
	}
	first := len(t.members)
	join := t.addToParty
	if sideArg.Of(p) == sheets.Foes || linkedArg.Of(p) || bestiaryArg.IsGiven(p) {
		join = t.addFoes
	}
	if err := join(p); err != nil {
		return err
	}
	joined := t.members[first:]
	if len(joined) == 1 {
		t.setTitle("Add %s", joined[0].Name())
	} else {
		t.setTitle("Add %d to the %s", len(joined), joined[0].side)
	}
	return t.welcome(joined)
}

// welcome reports those who have just been seated, and puts them in any fight.
func (t *step) welcome(joined []*Member) error {
	t.report("added", wordsValue(names(joined)))
	for _, m := range joined {
		if err := t.joinFight(m); err != nil {
			return err
		}
	}
	return nil
}

// seating returns the member whose sheet is the library's one with an id, or nil.
func (s *Session) seating(sheetID string) *Member {
	if i := slices.IndexFunc(s.members, func(m *Member) bool { return m.sheetID == sheetID }); i >= 0 {
		return s.members[i]
	}
	return nil
}

func (t *step) seatSheet(seat seat, doc *sheets.Document) error {
	governed, err := doc.Overlay(t.house)
	if err != nil {
		return err
	}
	seat.Record = sheets.NewRecord()
	t.members = append(t.members, &Member{seat: seat, Sheet: governed, stored: doc, index: len(t.members)})
	return nil
}

// joinFight ranks a newcomer. One whose place has already gone by waits for the next round.
func (t *step) joinFight(m *Member) error {
	if t.round == 0 {
		return nil
	}
	if err := t.rollInitiative(m); err != nil {
		return err
	}
	t.rank(m)
	order := t.Order()
	m.done = t.roundBegun && slices.Index(order, m) < slices.Index(order, t.acting)
	if m.done {
		m.lastTurn = turnLost
	}
	if m.done && !t.Declaring() {
		t.say("%s first acts in the next round.", m.Name())
	}
	return nil
}

// fetch returns the sheet that the "file" argument names.
func (t *step) fetch(p *sheets.Play) (*sheets.Document, error) {
	if len(t.forwarded) > 0 {
		return nil, fmt.Errorf("add has no argument %q with a file", sortedKeys(t.forwarded)[0])
	}
	doc, err := t.shelf.Find(fileArg.Of(p))
	if err != nil {
		return nil, err
	}
	return doc, t.checkGame(doc)
}

func (s *Session) checkGame(doc *sheets.Document) error {
	if doc.Game().Key != s.Rules().Key {
		return fmt.Errorf("%s is a %s sheet, and this session plays %s", doc.Title(), doc.Game().Name, s.Rules().Name)
	}
	return nil
}

func (t *step) addToParty(p *sheets.Play) error {
	if secrecyOf(p) != (secrecy{}) {
		return errors.New("only foes are kept from the players: hidden, alias and arrives need side=foes")
	}
	if t.asksForRandomParty(p) {
		return t.rollParty(p)
	}
	tooManyCopies := countArg.Of(p) > 1 && !t.Rules().Wargame
	if !fileArg.IsGiven(p) || tooManyCopies || nameArg.IsGiven(p) || randomArg.Of(p) {
		return errors.New("the party is joined by one sheet at a time, given as file, or with side=party random=true; " +
			"copies and made-up members need side=foes")
	}
	doc, err := t.fetch(p)
	if err != nil {
		return err
	}
	for range countArg.Of(p) {
		if err := t.seatInParty(doc); err != nil {
			return err
		}
	}
	return nil
}

// seatInParty makes a copy in the library of a wargame's unit that is seated already.
func (t *step) seatInParty(doc *sheets.Document) error {
	if t.seating(doc.ID()) != nil {
		if !t.Rules().Wargame {
			return fmt.Errorf("%s is already in the session", doc.Title())
		}
		number := max(1, t.lastNumber(doc.Title())) + 1
		doc = doc.Duplicate(doc.Title() + " " + strconv.Itoa(number))
	}
	known := t.shelf.Get(doc.ID())
	switch {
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

func (t *step) addFoes(p *sheets.Play) error {
	source, err := t.readSource(p)
	if err != nil {
		return err
	}
	first := len(t.members)
	if err := t.seatFoes(source, countArg.Of(p), secrecyOf(p)); err != nil {
		return err
	}
	t.sayFoesJoin(t.members[first:])
	return nil
}

// lastNumber is the highest number that a member of that name has, or 0.
func (t *step) lastNumber(name string) (last int) {
	for _, m := range t.members {
		if rest, found := strings.CutPrefix(m.Name(), name+" "); found {
			number, _ := strconv.Atoi(rest) // 0 if it is some other name
			last = max(last, number)
		}
	}
	return last
}
