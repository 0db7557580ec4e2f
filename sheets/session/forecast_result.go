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
	// AnyDeath is the share of fights in which one of the party dies.
	AnyDeath float64      `json:"any_death"`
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

// Sentence says it plainly: "The party wins 64% of the time, in about 4 rounds, and someone dies in 31% of fights."
func (f Forecast) Sentence() string {
	var said strings.Builder
	fmt.Fprintf(&said, "The party wins %s of the time, ", Percent(f.PartyWins))
	if f.Unfinished >= 0.05 {
		fmt.Fprintf(&said, "%s of fights never finish", Percent(f.Unfinished))
	} else {
		fmt.Fprintf(&said, "the fight takes about %s", sheets.Count(int(math.Round(f.Rounds)), "round"))
	}
	if f.AnyDeath == 0 {
		return said.String() + ", and nobody dies before it ends."
	}
	return said.String() + ", and someone dies in " + Percent(f.AnyDeath) + " of fights."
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
	// deaths counts the fights by how many of the party were dead at the end.
	deaths []int
}

func newOutcomes(party int) *outcomes {
	return &outcomes{down: make([]int, party), dead: make([]int, party), deaths: make([]int, party+1)}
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
	place, dead := 0, 0
	for _, m := range end.members {
		if isFoe(m) {
			continue
		}
		if !m.isAble() {
			o.down[place]++
		}
		if m.Sheet.IsDead() {
			o.dead[place]++
			dead++
		}
		place++
	}
	o.deaths[dead]++
}

// forecast is given the party as it was before the fight.
func (o *outcomes) forecast(party []*Member) Forecast {
	share := func(count int) float64 { return float64(count) / float64(o.fights) }
	f := Forecast{
		Fights:     o.fights,
		PartyWins:  share(o.partyWins),
		FoesWin:    share(o.foesWin),
		Unfinished: share(o.fights - o.partyWins - o.foesWin),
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
	alreadyDead := 0
	for i, m := range party {
		f.Members = append(f.Members, MemberRisk{Name: m.Name(), Down: share(o.down[i]), Dead: share(o.dead[i])})
		if m.Sheet.IsDead() {
			alreadyDead++
		}
	}
	f.AnyDeath = share(o.fights - o.deaths[alreadyDead])
	return f
}
