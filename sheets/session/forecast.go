package session

import (
	"cmp"
	"errors"
	"fmt"
	"maps"
	"runtime"
	"slices"

	"muster/rules/dice"
	"muster/sheets"
)

// How many fights a forecast plays.
const (
	UsualFights = 1000
	MostFights  = 1_000_000
)

// A ForecastRequest says which fight to forecast, and how.
type ForecastRequest struct {
	// Encounter names a prepared one, for the party as it stands to meet. Without it, the fight on the table is played on.
	Encounter string
	Fights    int
	Seed      uint64
	// Tactics are TacticsRandom if left out.
	Tactics Tactics
	// Workers are one for each core if left out. Their number never changes the answer.
	Workers int
	// Progress, if set, is told now and then how many fights have been played. It is called by the goroutine that runs the forecast.
	Progress func(done, of int)
}

// A Forecaster plays one fight many times over. It never changes, and needs nothing more of the session or its library,
// so any goroutine may run it.
type Forecaster struct {
	request ForecastRequest
	// table has those who are seated, and joining the foes who are seated afresh for the fight.
	table   *Session
	joining []foesToSeat
}

type foesToSeat struct {
	groupID string
	source  foeSource
	count   int
	secrets secrecy
}

// Forecaster gathers a fight for forecasting, or says why it cannot be forecast. It is quick, and changes nothing.
func (s *Session) Forecaster(request ForecastRequest) (*Forecaster, error) {
	if err := cmp.Or(s.checkForecast(request), needSheets(s.On(sheets.Party))); err != nil {
		return nil, err
	}
	if request.Workers <= 0 {
		request.Workers = runtime.GOMAXPROCS(0)
	}
	f := &Forecaster{request: request}
	t := s.beginStep(sheets.Request{Dice: dice.NewRoller(dice.Seeded(request.Seed))})
	t.unrecorded = true
	t.cues, t.past, t.shelf = nil, past{}, Shelf{Get: f.linkedSheet}
	f.table = &t.Session
	if request.Encounter == "" {
		return f, s.checkFoesStand()
	}
	index, err := s.prepared.find(request.Encounter)
	if err != nil {
		return nil, err
	}
	encounter := &s.prepared.encounters[index]
	f.joining, err = s.foesOf(encounter)
	if err != nil {
		return nil, err
	}
	return f, t.clearTableFor(encounter)
}

func (s *Session) checkForecast(request ForecastRequest) error {
	switch {
	case !s.book.hasTactics():
		return fmt.Errorf("there is a forecast only for the role-playing games, and %s is a wargame", s.Rules().Name)
	case request.Fights < 1 || request.Fights > MostFights:
		return fmt.Errorf("a forecast plays from 1 to 1,000,000 fights, not %d", request.Fights)
	case !slices.Contains([]Tactics{"", TacticsRandom, TacticsFocus}, request.Tactics):
		return fmt.Errorf("the tactics are %s or %s, not %q", TacticsRandom, TacticsFocus, request.Tactics)
	case len(s.On(sheets.Party)) == 0:
		return errors.New("there is nobody in the party: add someone first")
	case !s.fightsOn(sheets.Party):
		return cmp.Or(needSheets(s.On(sheets.Party)), errors.New("none of the party can act, so there is no fight to forecast"))
	}
	return nil
}

func (s *Session) checkFoesStand() error {
	switch {
	case len(s.On(sheets.Foes)) == 0:
		return errors.New("there are no foes on the table: add some, or choose a prepared encounter")
	case !s.fightsOn(sheets.Foes):
		return errors.New("none of the foes can act, so there is no fight to forecast")
	}
	return nil
}

// fightsOn reports whether anyone on a side can act, or will be able to on arriving.
func (s *Session) fightsOn(side sheets.Side) bool {
	for _, m := range s.members {
		if m.Side() == side && m.hasSheet() && m.Sheet.CanAct() == nil {
			return true
		}
	}
	return false
}

func (s *Session) foesOf(encounter *encounterRow) (foes []foesToSeat, err error) {
	if err := s.prepared.checkFoes(encounter); err != nil {
		return nil, err
	}
	for _, group := range s.prepared.groupsOf(encounter.ID) {
		source, err := s.sourceOf(group.foeKind, group.Title())
		if err != nil {
			return nil, err
		}
		foes = append(foes, foesToSeat{groupID: group.ID, source: source, count: group.count, secrets: group.secrecy})
	}
	if len(foes) == 0 {
		return nil, fmt.Errorf("%s has no foes: add some first", encounter.Title())
	}
	return foes, nil
}

// linkedSheet stands in for the library, which is not for other goroutines.
func (f *Forecaster) linkedSheet(id string) *sheets.Document {
	for _, foes := range f.joining {
		if foes.source.linked && foes.source.sheet.ID() == id {
			return foes.source.sheet
		}
	}
	return nil
}

// clearTableFor leaves the party alone, outside any fight, and in the encounter's situation.
func (t *step) clearTableFor(encounter *encounterRow) error {
	situation, err := t.book.situationOf(encounter)
	if err != nil {
		return err
	}
	t.supposeGone(isFoe)
	if t.round > 0 {
		for _, m := range t.members {
			if err := t.leaveFight(m); err != nil {
				return err
			}
		}
	}
	t.progress = progress{situation: cmp.Or(situation.Key, t.situation), seconds: t.seconds, roundSeconds: t.roundSeconds}
	t.order, t.acting = nil, nil
	return nil
}

// supposeGone takes members out of a fight that is only supposed, so nothing follows from their leaving.
func (t *step) supposeGone(leaves func(*Member) bool) {
	if t.acting != nil && leaves(t.acting) {
		t.giveTurn(nil)
	}
	t.members, t.order = slices.DeleteFunc(t.members, leaves), slices.DeleteFunc(t.order, leaves)
	for i, m := range t.members {
		m.index = i
	}
}

// leftOut names what the sheets could do that the tactics do not.
func (s *Session) leftOut() []string {
	things := map[string]bool{}
	for _, m := range s.members {
		if !m.hasSheet() || m.Sheet.IsDead() {
			continue
		}
		for thing, could := range fighterOf(m).LeftOut() {
			if could {
				things[thing] = true
			}
		}
	}
	return slices.AppendSeq([]string{}, maps.Keys(things))
}
