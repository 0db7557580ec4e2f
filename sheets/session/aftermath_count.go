package session

import (
	"slices"
	"strings"

	"muster/sheets"
)

// A fightRecord is the count of the fight that is under way, or of the last one.
type fightRecord struct {
	number int // among the session's fights
	rounds int // 0 until it is over, and again once its summary is put away
	// fighters are shared with the document, so a step changes only a copy.
	fighters []fighter
}

// A fighter is one member's part in a fight. It outlasts the member's seat.
type fighter struct {
	sheets.Record
	member, name, side  string
	dealt, taken, spent int
	// wasOut is set for one who was out before the fight began, and so does not fall in it.
	wasOut bool
	fate   string // the status of one who has fallen
	worth  int    // in XP
}

const fightersKey = "fighters"

var (
	fightNumberSpec = sheets.Whole("fights", "Fights so far").AtLeast(0)
	fightRoundsSpec = sheets.Whole("fight_rounds", "Rounds of the last fight").AtLeast(0)
	fighterIDSpec   = sheets.Text("member", "Id of the member")
	dealtSpec       = sheets.Whole("dealt", "Damage dealt")
	takenSpec       = sheets.Whole("taken", "Damage taken")
	spentSpec       = sheets.Whole("spent", "Ammunition spent")
	wasOutSpec      = sheets.Flag("was_out", "Out before it began")
	fateSpec        = sheets.Text("fate", "Fell as")
	worthSpec       = sheets.Whole("xp", "XP for defeating")
)

func (f *fighter) Title() string          { return f.name }
func (f *fighter) Fields() []sheets.Field { return f.AppendFields(nil) }

func (f *fighter) AppendFields(fields []sheets.Field) []sheets.Field {
	return append(fields,
		fighterIDSpec.At(&f.member),
		seatNameSpec.At(&f.name),
		sideSpec.At(&f.side),
		dealtSpec.At(&f.dealt),
		takenSpec.At(&f.taken),
		spentSpec.At(&f.spent),
		wasOutSpec.At(&f.wasOut).Sparse(),
		fateSpec.At(&f.fate).Sparse(),
		worthSpec.At(&f.worth).Sparse(),
	)
}

// A Score is damage that a fight's summary has counted. The log keeps it with its Harm, so that both can be taken back.
type Score struct {
	Fight  int    `json:"fight"`
	By     string `json:"by,omitempty"` // the attacker's seat
	Amount int    `json:"amount"`
}

func (t *step) beginCount() {
	t.fight = fightRecord{number: t.fight.number + 1}
	for _, m := range t.members {
		if m.hasSheet() && m.Sheet.IsOut() {
			t.fighterFor(m).wasOut = true
		}
	}
}

// fighterFor returns a member's row, which is the step's own to change until the next is asked for.
func (t *step) fighterFor(m *Member) *fighter {
	if f := t.fighterWithID(m.ID); f != nil {
		return f
	}
	joining := fighter{Record: sheets.NewRecord(), member: m.ID, name: m.Name(), side: m.side}
	t.fight.fighters = append(slices.Clip(t.fight.fighters), joining)
	return &t.fight.fighters[len(t.fight.fighters)-1]
}

// fighterWithID is fighterFor for a member who may have left. It is nil if there is no such row.
func (t *step) fighterWithID(id string) *fighter {
	rows, stored := t.fight.fighters, t.before.fight.fighters
	for i := range rows {
		if rows[i].member != id {
			continue
		}
		if len(stored) > 0 && &rows[0] == &stored[0] {
			t.fight.fighters = slices.Clone(rows)
		}
		return &t.fight.fighters[i]
	}
	return nil
}

// countStep adds what the step has done to the fight's record. The step that ends a fight has counted itself already.
func (t *step) countStep() {
	switch {
	case t.takenBack != nil:
		t.countTakeBack()
	case t.round > 0 && t.request.Dice != nil: // an edit has none
		t.countHits()
		t.countAmmunition()
	}
}

func (t *step) countHits() {
	for _, e := range t.events {
		hit, isDeed := e.(*acted)
		if !isDeed {
			continue
		}
		score := t.scoreOf(hit)
		if score.Amount == 0 {
			continue
		}
		t.fighterFor(hit.actor).taken += score.Amount
		if attacker := t.Member(score.By); attacker != nil {
			t.fighterFor(attacker).dealt += score.Amount
		}
	}
}

// scoreOf has no amount for anything but damage. A hit that is moved to another target stays its attacker's.
func (t *step) scoreOf(hit *acted) Score {
	if hit.before == nil || !strings.EqualFold(hit.call.Action, actionDamage) {
		return Score{}
	}
	score := Score{Fight: t.fight.number, Amount: hit.taken()}
	if t.isRecounting() {
		score.By = t.takenBack.Scores[0].By
	} else if attacker := t.withSheet(hit.struckBy); attacker != nil {
		score.By = attacker.ID
	}
	return score
}

// scoresOf is what the summary has counted of some of the step's hits.
func (t *step) scoresOf(hits []*acted) (scores []Score) {
	counted := t.isRecounting() || t.takenBack == nil && (t.round > 0 || t.before.round > 0)
	for _, hit := range hits {
		if score := t.scoreOf(hit); counted && score.Amount > 0 {
			scores = append(scores, score)
		}
	}
	return scores
}

func (t *step) countAmmunition() {
	for _, m := range t.members {
		if m.Sheet == m.opened || m.opened == nil {
			continue
		}
		if spent := m.Sheet.AmmoSpentSince(m.opened); spent > 0 {
			t.fighterFor(m).spent += spent
		}
	}
}

// isRecounting reports whether the step takes back damage that is in the record.
func (t *step) isRecounting() bool {
	if t.takenBack == nil || len(t.takenBack.Scores) == 0 {
		return false
	}
	return t.takenBack.Scores[0].Fight == t.fight.number && len(t.fight.fighters) > 0
}

func (t *step) countTakeBack() {
	if !t.isRecounting() {
		return
	}
	for _, score := range t.takenBack.Scores {
		if victim := t.fighterWithID(t.takenBack.Member); victim != nil {
			victim.taken -= score.Amount
		}
		if attacker := t.fighterWithID(score.By); attacker != nil {
			attacker.dealt -= score.Amount
		}
	}
	t.countHits()
	if t.round > 0 {
		return
	}
	t.noteFates(t.where(func(m *Member) bool { return m.Sheet != m.opened }))
	t.rememberFight()
}

// noteFates records how members stand as they leave the fight.
func (t *step) noteFates(leaving []*Member) {
	for _, m := range leaving {
		if !t.HasArrived(m) {
			continue
		}
		f := t.fighterFor(m)
		f.name, f.fate, f.worth = m.Name(), "", 0
		if f.wasOut || !m.hasSheet() || !m.Sheet.IsOut() {
			continue
		}
		f.fate = t.Standing(m).Status.Label
		if isFoe(m) {
			f.worth = m.number(t.Rules().Campaign.Worth).N
		}
	}
}
