package recon

import (
	"errors"
	"fmt"

	"muster/rules/dice"
	"muster/rules/recon"
	"muster/sheets"
)

func (s *soldier) advanceActions() []sheets.Action {
	return []sheets.Action{
		{
			Key: "roll_attributes", Label: "Roll attributes", Help: "Rolls d100 each for Strength, Alertness, Agility and Morale.",
			Allowed: s.canRollAttributes, Run: s.rollAttributes,
		},
		{
			Key: "raise", Label: "Raise an attribute", Help: "Spends XP on a base attribute. The price is in the book.",
			Args: []sheets.Spec{
				s.attributes().Arg().Needed(),
				sheets.Whole("points", "Points").AtLeast(1).Or("1"),
				sheets.Whole("cost", "Total cost").In("XP").AtLeast(0).Needed(),
			},
			Allowed: s.canRaise, Run: s.raise,
		},
		{
			Key: "buy_initiative", Label: "Buy Initiative", Help: "+1 Initiative for 200 XP.", Run: s.buyInitiative,
			Allowed: func(sheets.Args) error { return s.canAfford(recon.InitiativeCost) },
		},
	}
}

func (s *soldier) canRollAttributes(sheets.Args) error {
	if _, listed := recon.FindRank(s.book().Ranks, s.rank); s.house.morale == moraleByRank && !listed {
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

func (s *soldier) canAfford(cost int) error {
	if s.xp < cost {
		return fmt.Errorf("that costs %d XP, and %s has %d", cost, s.Who("the soldier"), s.xp)
	}
	return nil
}

func (s *soldier) canRaise(args sheets.Args) error {
	if args.Has("attr") {
		if err := s.attributes().Get(args.Text("attr")).Filled(); err != nil {
			return err
		}
	}
	return s.canAfford(args.Int("cost"))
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
	attr := s.attributes().Get(p.Text("attr"))
	s.addTo(attr.Key, p.Int("points"))
	s.xp -= p.Int("cost")
	p.Headline(sheets.Good, "%s +%d", attr.Label, p.Int("points"))
	p.Say("%s raises %s to %d for %d XP, and has %d left.", s.who(), attr.Label, attr.Base.N, p.Int("cost"), s.xp)
	return nil
}

func (s *soldier) buyInitiative(p *sheets.Play) error {
	s.initiativeBought++
	s.xp -= recon.InitiativeCost
	p.Headline(sheets.Good, "Initiative +1")
	p.Say("%s buys a point of Initiative for %d XP, and has %d left.", s.who(), recon.InitiativeCost, s.xp)
	return nil
}
