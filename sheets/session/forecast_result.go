package session

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"muster/sheets"
)

// A Forecast is how a fight came out over many playings. Its shares run from 0 to 1.
type Forecast struct {
	Fights     int     `json:"fights"`
	PartyWins  float64 `json:"party_wins"`
	FoesWin    float64 `json:"foes_win"`
	Unfinished float64 `json:"unfinished"`
	// Margin is the 95% margin on PartyWins.
	Margin float64 `json:"margin"`
	// Rounds is the mean. Spread has the share of fights that took 1 round, then 2, and so on up to the longest.
	Rounds float64   `json:"rounds"`
	Spread []float64 `json:"rounds_spread"`
	// AnyDeath is the share of fights in which one of the party dies, and AnyDown that of those which leave one more unable to act.
	AnyDeath float64      `json:"any_death"`
	AnyDown  float64      `json:"any_down"`
	Members  []MemberRisk `json:"members"`
	// LeftOut names what these sheets could do that the tactics do not.
	LeftOut []string `json:"left_out"`
}

// A MemberRisk is how one of the party ends the fights.
type MemberRisk struct {
	Name string `json:"name"`
	// Down is the share that they end unable to act, the dead included.
	Down float64 `json:"down"`
	Dead float64 `json:"dead"`
}

// Sentence says it plainly: "The party wins 64% of the time, and someone dies in 31% of fights."
func (f Forecast) Sentence() string {
	const worthSaying = 0.05
	wins := "The party wins " + Percent(f.PartyWins) + " of the time"
	if f.Unfinished >= worthSaying {
		wins += ", " + Percent(f.Unfinished) + " of fights never finish"
	}
	// In some games nobody dies before the fight is over, and to say so would be false comfort.
	danger := "nobody goes down"
	switch {
	case f.AnyDeath > 0:
		danger = "someone dies in " + Percent(f.AnyDeath) + " of fights"
	case f.AnyDown > 0:
		danger = "someone goes down in " + Percent(f.AnyDown) + " of fights"
	}
	sentence := wins + ", and " + danger + "."
	if f.FoesWin >= worthSaying && f.FoesWin > f.AnyDeath { // what becomes of a beaten party is not played
		sentence += " In " + Percent(f.FoesWin) + " the whole party is left at the foes' mercy."
	}
	return sentence
}

// Caveat says what the tactics leave out. It is "" if there is nothing.
func (f Forecast) Caveat() string {
	if len(f.LeftOut) == 0 {
		return ""
	}
	return "The tactics leave out: " + strings.Join(f.LeftOut, ", ") + "."
}

// Percent writes a share, and never rounds what may happen to 0% or what may not to 100%.
func Percent(share float64) string {
	switch {
	case share > 0 && share < 0.01:
		return "under 1%"
	case share > 0.99 && share < 1:
		return "over 99%"
	}
	return fmt.Sprintf("%.0f%%", 100*share)
}

// outcomes are counts of fights, so that they add up the same in any order.
type outcomes struct {
	fights, partyWins, foesWin int
	rounds                     [ForecastRounds]int // by how many they took
	// down and dead have a count for each of the party.
	down, dead []int
	// anyDown and anyDeath count the fights that left someone so, who was not so before.
	anyDown, anyDeath int
	// party is as it was before the fights.
	party []*Member
}

func newOutcomes(party []*Member) *outcomes {
	return &outcomes{party: party, down: make([]int, len(party)), dead: make([]int, len(party))}
}

func (o *outcomes) add(end ending) {
	o.fights++
	o.rounds[end.rounds-1]++
	switch end.winner {
	case sheets.Party:
		o.partyWins++
	case sheets.Foes:
		o.foesWin++
	}
	place, fell, died := 0, false, false
	for _, m := range end.members {
		if isFoe(m) {
			continue
		}
		if !m.isAble() {
			o.down[place]++
			fell = fell || o.party[place].isAble()
		}
		if m.Sheet.IsDead() {
			o.dead[place]++
			died = died || !o.party[place].Sheet.IsDead()
		}
		place++
	}
	if fell {
		o.anyDown++
	}
	if died {
		o.anyDeath++
	}
}

func (o *outcomes) forecast() Forecast {
	share := func(count int) float64 { return float64(count) / float64(o.fights) }
	f := Forecast{
		Fights:     o.fights,
		PartyWins:  share(o.partyWins),
		FoesWin:    share(o.foesWin),
		Unfinished: share(o.fights - o.partyWins - o.foesWin),
		AnyDeath:   share(o.anyDeath),
		AnyDown:    share(o.anyDown),
	}
	const standardErrors = 1.96
	f.Margin = standardErrors * math.Sqrt(f.PartyWins*(1-f.PartyWins)/float64(o.fights))
	allRounds, longest := 0, 0
	for i, fights := range o.rounds {
		allRounds += (i + 1) * fights
		f.Spread = append(f.Spread, share(fights))
		if fights > 0 {
			longest = i + 1
		}
	}
	f.Rounds, f.Spread = share(allRounds), slices.Clip(f.Spread[:longest])
	for i, m := range o.party {
		f.Members = append(f.Members, MemberRisk{Name: m.Name(), Down: share(o.down[i]), Dead: share(o.dead[i])})
	}
	return f
}
