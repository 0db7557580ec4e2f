package recon

import (
	"errors"
	"fmt"

	"muster/rules/dice"
	"muster/rules/recon"
	"muster/sheets"
	"muster/sheets/internal/build"
	"muster/sheets/internal/rule"
)

var (
	pointsArg = rule.Int(sheets.Whole("points", "Points").AtLeast(1).Or("1"))
	costArg   = rule.Int(sheets.Whole("cost", "Total cost").In("XP").AtLeast(0).Needed())
)

var advanceRules = rule.Rules[*soldier]{
	{
		Key:     actionRollAttributes,
		Label:   "Roll attributes",
		Help:    "Rolls d100 each for Strength, Alertness, Agility and Morale.",
		Allowed: (*soldier).canRollAttributes,
		Run:     (*soldier).rollAttributes,
	},
	swapRule(),
	build.AwardXP((*soldier).earn),
	{
		Key:     actionRaise,
		Label:   "Raise an attribute",
		Help:    "Spends XP on a base attribute. The price is in the book.",
		Args:    []sheets.Spec{attrArg.Needed(), pointsArg.Spec, costArg.Spec},
		Allowed: (*soldier).canRaise,
		Run:     (*soldier).raise,
	},
	{
		Key:     actionBuyInitiative,
		Label:   "Buy Initiative",
		Help:    "+1 Initiative for 200 XP.",
		Allowed: (*soldier).canBuyInitiative,
		Run:     (*soldier).buyInitiative,
	},
}

// needsListedRank reports whether Morale goes by rank, and his is not in the table.
func (s *soldier) needsListedRank() bool {
	if s.house.morale != moraleByRank {
		return false
	}
	_, listed := recon.FindRank(s.book().Ranks, s.rank)
	return !listed
}

func (s *soldier) canRollAttributes(sheets.Args) error {
	if s.needsListedRank() {
		return errors.New("starting Morale goes by rank, so first pick a rank from the list, such as Private, Sergeant or Captain")
	}
	return nil
}

func (s *soldier) throwAttributes(r *dice.Roller) (recon.Attributes, error) {
	if s.house.morale == moraleByRank {
		rank, _ := recon.FindRank(s.book().Ranks, s.rank)
		return recon.RollAttributesByRank(r, rank)
	}
	return recon.RollAttributes(r, s.drafted)
}

func (s *soldier) rollAttributes(p *sheets.Play) error {
	if s.st.Known || s.al.Known || s.ag.Known || s.mo.Known {
		if err := p.Confirm("This rolls all four attributes again, in place of the scores that he has."); err != nil {
			return err
		}
	}
	rolled, err := s.throwAttributes(p.Dice)
	if err != nil {
		return err
	}
	s.raisedAL, s.raisedMO = 0, 0
	for i, attr := range s.attributes() {
		*attr.Base = sheets.Some(rolled.InOrder()[i])
		p.Report(attr.Key, sheets.WholeValue(attr.Base.N))
	}
	p.Say("Strength %d, Alertness %d, Agility %d, Morale %d.", rolled.ST, rolled.AL, rolled.AG, rolled.MO)
	if s.drafted && s.house.morale != moraleByRank {
		p.Say("That is after the draftee's −10 to Morale.")
	}
	return nil
}

// swapRule exchanges two scores as they were rolled. What Alertness and Morale have gained
// in play stays with them, so that Initiative still comes from starting scores.
func swapRule() rule.Rule[*soldier] {
	swap := build.SwapScores(new(soldier), (*soldier).attributes)
	exchange := swap.Run
	swap.Run = func(s *soldier, p *sheets.Play) error {
		al, mo := s.al, s.mo
		gainedAL, gainedMO := min(s.raisedAL, al.N), min(s.raisedMO, mo.N)
		s.al.N, s.mo.N = al.N-gainedAL, mo.N-gainedMO
		if err := exchange(s, p); err != nil {
			return err
		}
		s.raisedAL = restoreGain(p, s.attributes().Get("al"), al.N, gainedAL)
		s.raisedMO = restoreGain(p, s.attributes().Get("mo"), mo.N, gainedMO)
		return nil
	}
	return swap
}

// restoreGain puts what was gained in play back on a score, and returns how much. A blank takes none.
func restoreGain(p *sheets.Play, score sheets.Score, before, gained int) int {
	if !score.Base.Known {
		return 0
	}
	score.Base.N += gained
	if gained > 0 && score.Base.N != before {
		p.Say("%s keeps the %d gained in play, which makes it %d.", score.Label, gained, score.Base.N)
	}
	return gained
}

func (s *soldier) earn(p *sheets.Play, xp int) {
	s.xp += xp
	p.Say("%s earns %d XP, and has %d.", s.who(), xp, s.xp)
	p.Report("xp", sheets.WholeValue(s.xp))
}

func (s *soldier) canAfford(cost int) error {
	if s.xp < cost {
		return fmt.Errorf("that costs %d XP, and %s has %d", cost, s.Who("the soldier"), s.xp)
	}
	return nil
}

func (s *soldier) canRaise(args sheets.Args) error {
	if attrArg.IsGiven(args) {
		if err := s.attributes().Get(attrArg.Of(args)).Filled(); err != nil {
			return err
		}
	}
	return s.canAfford(costArg.Of(args))
}

// addTo raises a base attribute in play, which must leave Initiative alone.
func (s *soldier) addTo(key string, points int) {
	s.attributes().Get(key).Base.N += points
	switch key {
	case "al":
		s.raisedAL += points
	case "mo":
		s.raisedMO += points
	}
}

func (s *soldier) raise(p *sheets.Play) error {
	attr := s.attributes().Get(attrArg.Of(p))
	points, cost := pointsArg.Of(p), costArg.Of(p)
	s.addTo(attr.Key, points)
	s.xp -= cost
	p.Headline(sheets.Good, "%s +%d", attr.Label, points)
	p.Say("%s raises %s to %d for %d XP, and has %d left.", s.who(), attr.Label, attr.Base.N, cost, s.xp)
	return nil
}

func (s *soldier) canBuyInitiative(sheets.Args) error { return s.canAfford(recon.InitiativeCost) }

func (s *soldier) buyInitiative(p *sheets.Play) error {
	s.initiativeBought++
	s.xp -= recon.InitiativeCost
	p.Headline(sheets.Good, "Initiative +1")
	p.Say("%s buys a point of Initiative for %d XP, and has %d left.", s.who(), recon.InitiativeCost, s.xp)
	return nil
}
