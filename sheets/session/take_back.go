package session

import (
	"fmt"
	"slices"
	"strconv"

	"muster/sheets"
)

// A Slip is a logged harm that the GM takes back.
type Slip struct {
	Harm
	// Since are the later harms to the same member that still stand.
	Since []Harm
	// MoveTo names the member who takes the hits instead, if anyone does.
	MoveTo string
}

// TakeBack reverses one harm on the sheet as it is now, as a step that the players do not see.
// The request has the dice, which only a move can need.
func (s *Session) TakeBack(slip Slip, request sheets.Request) (Event, error) {
	t := s.beginStep(request)
	t.hidden, t.takenBack = true, &slip.Harm
	m := t.Member(slip.Member)
	switch {
	case slip.TakenBack:
		return Event{}, fmt.Errorf("%s has been taken back already", slip.Label)
	case m == nil:
		return Event{}, fmt.Errorf("%s cannot be taken back, since that member has left the session", slip.Label)
	case !m.hasSheet():
		return Event{}, m.missing()
	}
	if err := t.reverse(m, slip); err != nil {
		return Event{}, err
	}
	t.setTitle("Take back %s", slip.Spoken())
	t.retractFromTally(slip.Harm, "taken back")
	if slip.MoveTo != "" {
		if err := t.moveHits(slip); err != nil {
			return Event{}, err
		}
	}
	return inWords(t.finish())
}

func (t *step) reverse(m *Member, slip Slip) error {
	sheet, err := m.Sheet.Reverse(slices.DeleteFunc(slices.Clone(slip.Shifts), slip.isRenewed))
	if err != nil {
		return err
	}
	killedSince := slices.ContainsFunc(slip.Since, func(later Harm) bool { return later.Killed })
	if sheet.IsDead() && !killedSince && health(m.Sheet) <= 0 && health(sheet) > 0 {
		// They died later, of wounds that they no longer have. Setting the number is how a GM overrules that.
		sheet, err = sheet.Set(sheets.SetTo(healthKey(sheet), health(sheet)))
		if err != nil {
			return err
		}
	}
	m.Sheet = sheet
	t.record(reversed{member: m, sheet: sheet, label: slip.Spoken()})
	return nil
}

// isRenewed reports whether a later harm has brought the same state about again, so that it stays. Numbers add up instead.
func (s Slip) isRenewed(shift sheets.Shift) bool {
	if _, err := strconv.ParseFloat(shift.Now, 64); err == nil {
		return false
	}
	return slices.ContainsFunc(s.Since, func(later Harm) bool { return slices.Contains(later.Shifts, shift) })
}

func (t *step) moveHits(slip Slip) error {
	target, err := t.findOne(slip.MoveTo)
	if err != nil {
		return err
	}
	if target.ID == slip.Member {
		return fmt.Errorf("it is %s who took it, so name someone else", target.Name())
	}
	if !target.hasSheet() {
		return target.missing()
	}
	hits := readHits(slip.Hits)
	if len(hits) == 0 {
		return fmt.Errorf("the log does not say how %s was done, so it can only be taken back", slip.Label)
	}
	if refused := target.Sheet.Preview(hits[0]).Refusal; refused != nil {
		return fmt.Errorf("it cannot be moved to %s: %w", target.Name(), refused)
	}
	taken, err := t.strike(attacker{}, target, hits)
	t.tone = taken.tone
	t.setTitle("%s, moved to %s", slip.Label, target.Name())
	t.takenBack.MovedTo = target.Name()
	t.retractFromTally(slip.Harm, "moved to "+target.Name())
	return err
}

// reversed is a harm that has been taken back, and the sheet that came of that.
type reversed struct {
	member *Member
	sheet  *sheets.Document
	label  string
}

func (e reversed) tell(s *story) {
	values := e.sheet.Values()
	state := values.Status().Label
	if gauges := e.sheet.Game().Board.Gauges; len(gauges) > 0 && gauges[0].Shown(values) {
		state = sheets.Listed(gauges[0].Title(values)+" "+gauges[0].Reads(values), state)
	}
	text := e.member.Name() + " is now at " + state + "."
	s.addNews(text)
	if e.member.foe == nil {
		s.logs = map[*Member]*sheets.Outcome{e.member: {Title: "Take back " + e.label, Text: text}} // it is the step's first event
	}
}
