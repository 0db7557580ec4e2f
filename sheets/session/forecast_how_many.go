package session

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/bits"
	"slices"

	"muster/sheets"
)

// A Risk is something that may befall the party.
type Risk string

// The risks.
const (
	RiskDefeat Risk = "defeat" // the foes win
	RiskDeath  Risk = "death"  // one of the party dies
)

// Of is the risk's chance in a forecast.
func (r Risk) Of(forecast Forecast) float64 {
	if r == RiskDeath {
		return forecast.AnyDeath
	}
	return forecast.FoesWin
}

// A FoeCount is how many of one kind of foe come nearest to a risk, and the forecast with that many.
type FoeCount struct {
	Foe      string   `json:"foe"`
	Count    int      `json:"count"`
	Risk     Risk     `json:"risk"`
	Chance   float64  `json:"chance"`
	Forecast Forecast `json:"forecast"`
}

// Sentence says it plainly: "With 6 × Sapper, the chance of defeat is 27%."
func (c FoeCount) Sentence() string {
	risk := "defeat"
	if c.Risk == RiskDeath {
		risk = "a death"
	}
	return fmt.Sprintf("With %d × %s, the chance of %s is %s.", c.Count, c.Foe, risk, Percent(c.Chance))
}

// Kinds lists the foes whose number HowMany can change: an encounter's groups, or else those on the table who share a name.
func (f *Forecaster) Kinds() (kinds []sheets.Option) {
	for _, foes := range f.joining {
		if !foes.source.linked {
			kinds = append(kinds, sheets.Option{Key: foes.groupID, Label: foes.source.name})
		}
	}
	for _, m := range f.table.members {
		kind := kindOnTable(m)
		if kind != "" && !slices.ContainsFunc(kinds, func(known sheets.Option) bool { return known.Key == kind }) {
			kinds = append(kinds, sheets.Option{Key: kind, Label: kind})
		}
	}
	return kinds
}

// kindOnTable is a foe's name without its number. It is "" for the party, a linked foe, and one who is out of the fight.
func kindOnTable(m *Member) string {
	if m.foe == nil || !m.hasSheet() || m.Sheet.IsOut() {
		return ""
	}
	return splitName(m.Name()).stem
}

// HowMany finds the number of one of the Kinds, from 1 to 100, whose risk is nearest to a chance. It runs several forecasts,
// and tells the request's Progress of the most fights that they may come to.
func (f *Forecaster) HowMany(ctx context.Context, foe string, risk Risk, chance float64) (FoeCount, error) {
	kind, err := f.findKind(foe)
	switch {
	case err != nil:
		return FoeCount{}, err
	case risk != RiskDefeat && risk != RiskDeath:
		return FoeCount{}, fmt.Errorf("the risk is of %s or %s, not %q", RiskDefeat, RiskDeath, risk)
	case !(chance > 0 && chance < 1):
		return FoeCount{}, errors.New("the chance must be over 0% and under 100%")
	}
	// The count is doubled until it is too many, and the gap is then halved. Under and over bound the answer.
	under, over := FoeCount{}, FoeCount{Count: mostAtOnce + 1}
	for tries := 0; over.Count-under.Count > 1; tries++ {
		count, mostTries := min(max(1, 2*under.Count), mostAtOnce), 2*bits.Len(mostAtOnce)
		if over.Count <= mostAtOnce {
			count, mostTries = (under.Count+over.Count)/2, tries+bits.Len(uint(over.Count-under.Count-1))
		}
		trial := f.withCount(kind.Key, count)
		if tell := f.request.Progress; tell != nil {
			trial.request.Progress = func(done, of int) { tell(tries*of+done, mostTries*of) }
		}
		forecast, err := trial.Run(ctx)
		if err != nil {
			return FoeCount{}, err
		}
		tried := FoeCount{Foe: kind.Label, Count: count, Risk: risk, Chance: risk.Of(forecast), Forecast: forecast}
		if tried.Chance < chance {
			under = tried
		} else {
			over = tried
		}
	}
	if under.Count == 0 || over.Count <= mostAtOnce && math.Abs(over.Chance-chance) < math.Abs(under.Chance-chance) {
		return over, nil
	}
	return under, nil
}

// findKind takes a key or a name, or nothing if there is only one kind.
func (f *Forecaster) findKind(foe string) (sheets.Option, error) {
	kinds := f.Kinds()
	var labels []string
	for _, kind := range kinds {
		if kind.Key == foe || sheets.SameName(kind.Label, foe) || foe == "" && len(kinds) == 1 {
			return kind, nil
		}
		labels = append(labels, kind.Label)
	}
	if len(kinds) == 0 {
		return sheets.Option{}, errors.New("this fight has only linked foes, and there is just one of each")
	}
	return sheets.Option{}, fmt.Errorf("this fight has no foes called %q: it has %s", foe, commaList(labels))
}

// withCount is the same fight with so many of a kind. On the table, any more are copies of the healthiest.
func (f *Forecaster) withCount(kind string, count int) *Forecaster {
	changed := *f
	changed.joining = slices.Clone(f.joining)
	if i := slices.IndexFunc(f.joining, func(foes foesToSeat) bool { return foes.groupID == kind }); i >= 0 {
		changed.joining[i].count = count
		return &changed
	}
	t := f.table.beginStep(sheets.Request{})
	changed.table = &t.Session
	seated := t.where(func(m *Member) bool { return kindOnTable(m) == kind })
	if count <= len(seated) {
		t.supposeGone(func(m *Member) bool { return slices.Contains(seated[count:], m) })
		return &changed
	}
	model := slices.MaxFunc(seated, func(a, b *Member) int { return fighterOf(a).Health() - fighterOf(b).Health() })
	source := foeSource{name: kind, sheet: model.stored}
	changed.joining = append(changed.joining, foesToSeat{source: source, count: count - len(seated), secrets: model.secrecy})
	return &changed
}
