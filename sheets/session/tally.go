package session

import (
	"slices"

	"muster/sheets"
)

// A Tally is the outcome of the latest action on several targets, or of a blast, as a table.
type Tally struct {
	Title string
	Lines []TallyLine
}

// A TallyLine is how one target fared.
type TallyLine struct {
	Member *Member
	// Roll is the total that decided it, and Verdict a word or two: "saved", "2 hits".
	Roll    sheets.Maybe[int]
	Verdict string
	// Spared is set if it went the target's way.
	Spared bool
	// Harm is "9", "9, On fire", "Suppressed", "4 (reduced from 7)" or "taken back". It is "" for none.
	Harm string
	// BlowID is that of the blow that does the harm, while it waits.
	BlowID string
}

// A tally is a Tally as it is stored.
type tally struct {
	title string
	rows  []tallyRow
}

type tallyRow struct {
	sheets.Record
	member  string // a seat's id
	roll    sheets.Maybe[int]
	verdict string
	spared  bool
	harm    string
	blow    string // its id, even once it has been applied
}

var (
	tallyMemberSpec = sheets.Text("member", "Id of the target")
	rollSpec        = sheets.Whole("roll", "Roll")
	verdictSpec     = sheets.Text("verdict", "Verdict")
	sparedSpec      = sheets.Flag("spared", "Spared")
	harmSpec        = sheets.Text("harm", "Harm")
	tallyBlowSpec   = sheets.Text("hit", "Id of the hit")
)

func (r *tallyRow) Title() string { return r.verdict }

func (r *tallyRow) Fields() []sheets.Field {
	return []sheets.Field{
		tallyMemberSpec.At(&r.member),
		rollSpec.At(&r.roll),
		verdictSpec.At(&r.verdict),
		sparedSpec.At(&r.spared),
		harmSpec.At(&r.harm),
		tallyBlowSpec.At(&r.blow).Sparse(),
	}
}

// Tally returns the latest one. It stays until there is another, or until the turn passes or the fight ends with none of it waiting.
func (s *Session) Tally() (latest Tally, found bool) {
	latest.Title = s.tally.title
	for _, row := range s.tally.rows {
		line := TallyLine{Member: s.Member(row.member), Roll: row.roll, Verdict: row.verdict, Spared: row.spared, Harm: row.harm}
		if s.waits(row) {
			line.BlowID = row.blow
		}
		if line.Member != nil {
			latest.Lines = append(latest.Lines, line)
		}
	}
	return latest, len(latest.Lines) > 0
}

func (s *Session) waits(row tallyRow) bool {
	return row.blow != "" && slices.ContainsFunc(s.blows, func(blow Blow) bool { return blow.ID == row.blow })
}

func (t *step) startTally() { t.tally, t.tallied = tally{}, true }

// addToTally returns a new row for each of a volley's targets, if the step has started a tally.
func (t *step) addToTally(v volley, hitsOn [][]sheets.Call) []tallyRow {
	if !t.tallied {
		return nil
	}
	first := len(t.tally.rows)
	t.tally.rows = slices.Grow(t.tally.rows, len(v.targets))
	for i, target := range v.targets {
		t.tally.rows = append(t.tally.rows, tallyRow{Record: sheets.NewRecord(), member: target.ID, harm: harmOf(target.Sheet, hitsOn[i])})
	}
	rows := t.tally.rows[first:]
	for _, mark := range v.marks {
		if mark.Target >= 0 && mark.Target < len(rows) {
			row := &rows[mark.Target]
			row.roll, row.verdict, row.spared = mark.Roll, mark.Verdict, mark.Spared
		}
	}
	return rows
}

// concludeTally gives the step's own tally its title, and adds its lines to the result.
func (t *step) concludeTally() {
	if !t.tallied {
		return
	}
	t.tally.title = t.wordTitle()
	latest, _ := t.Tally()
	for i, line := range latest.Lines {
		for _, fact := range line.facts() {
			fact.Key = sheets.CellKey(tallyKey, i, fact.Key)
			t.result = append(t.result, fact)
		}
	}
}

func (l TallyLine) facts() sheets.Result {
	return sheets.Result{
		{Key: "who", Value: sheets.TextValue(l.Member.Name())},
		{Key: rollSpec.Key, Value: maybeValue(l.Roll)},
		{Key: verdictSpec.Key, Value: sheets.TextValue(l.Verdict)},
		{Key: sparedSpec.Key, Value: sheets.FlagValue(l.Spared)},
		{Key: harmSpec.Key, Value: sheets.TextValue(l.Harm)},
		{Key: "waits", Value: sheets.FlagValue(l.BlowID != "")},
	}
}

// amendTally has the line of a blow follow a change to it. One that has been moved gets a line of its own.
func (t *step) amendTally(blow Blow) {
	i := t.rowOf(blow)
	target := t.Member(blow.target)
	if i < 0 || target == nil || !target.hasSheet() {
		return
	}
	rows := slices.Clone(t.tally.rows)
	if rows[i].member != target.ID {
		rows[i].harm, rows[i].blow = "", ""
		i++
		rows = slices.Insert(rows, i, tallyRow{Record: sheets.NewRecord(), member: target.ID, verdict: "hit instead", blow: blow.ID})
	}
	rows[i].harm = harmOf(target.Sheet, blow.hits)
	t.tally.rows = rows
}

// settle has the row say what the hits did, now that they have landed.
func (r *tallyRow) settle(target *Member, hits []*acted) {
	r.harm = harmTaken(target, hits)
	for _, hit := range hits {
		hit.tallyRow = r.ID
	}
}

// rowOf is the index of a blow's row in the tally, or -1.
func (s *Session) rowOf(blow Blow) int {
	return slices.IndexFunc(s.tally.rows, func(row tallyRow) bool { return row.blow == blow.ID })
}

// settleTally has the line of a blow that waited say what it did.
func (t *step) settleTally(blow Blow, target *Member, taken wounding) {
	if i := t.rowOf(blow); i >= 0 {
		t.tally.rows = slices.Clone(t.tally.rows)
		t.tally.rows[i].settle(target, t.deedsOf(taken))
	}
}

// retractFromTally puts a word in place of a harm that no longer stands.
func (t *step) retractFromTally(harm Harm, word string) {
	t.tally.rows = slices.Clone(t.tally.rows)
	for i, row := range t.tally.rows {
		if slices.Contains(harm.TallyRows, row.ID) {
			t.tally.rows[i].harm = word
		}
	}
}

// retireTally drops the tally, unless some of it waits.
func (t *step) retireTally() {
	if !slices.ContainsFunc(t.tally.rows, t.waits) {
		t.tally = tally{}
	}
}
