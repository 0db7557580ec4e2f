package recon

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"muster/rules/recon"
	"muster/sheets"
	"muster/sheets/internal/rule"
)

var (
	severeArg   = rule.Flag(sheets.Flag("severe", "Severe (−20)").Or("false"))
	confrontArg = rule.Flag(sheets.Flag("confront", "He must confront it").Or("false"))
	metArg      = rule.Text(sheets.Text("met", "What was met").Explained("If it is given, only a soldier who fears it is affected."))
)

var phobiaRules = rule.Rules[*soldier]{
	{
		Key:     actionPhobia,
		Label:   "Face phobia",
		Help:    "−10 Morale while he is exposed. To confront it he rolls against Morale, or panics.",
		ArgsFor: (*soldier).phobiaArgs,
		Allowed: (*soldier).canFacePhobia,
		Chance:  (*soldier).chanceToHold,
		Run:     (*soldier).facePhobia,
	},
	{
		Key:     actionLeavePhobia,
		Label:   "Get away",
		Help:    "Starts the last 60 minutes of the phobia's penalty.",
		Allowed: (*soldier).isExposed,
		Run:     (*soldier).leavePhobia,
	},
	{
		Key:   actionRollPhobia,
		Label: "Roll a phobia",
		Help:  "Rolls d100 on the phobia table.",
		Run:   (*soldier).rollPhobia,
	},
}

// phobiaArgs offers the table's phobias, and his own if it is another.
func (s *soldier) phobiaArgs() []sheets.Spec {
	met := metArg.Spec
	met.Options = s.book().phobias
	if _, listed := met.Option(s.phobia); !listed && strings.TrimSpace(s.phobia) != "" {
		met.Options = slices.Concat(sheets.Options(s.phobia), met.Options)
	}
	return []sheets.Spec{severeArg.Spec, confrontArg.Spec, met}
}

func (s *soldier) phobiaPenalty(args sheets.Args) (recon.MoraleEvent, int) {
	event, _ := s.book().Event(recon.EventPhobia)
	if severeArg.Of(args) {
		return event, recon.SeverePhobia
	}
	penalty, _ := event.Shift(s.alignment)
	return event, penalty
}

func (s *soldier) canFacePhobia(args sheets.Args) error {
	if metArg.IsGiven(args) && !sheets.SameName(metArg.Of(args), s.phobia) {
		return fmt.Errorf("%s has no fear of %s", s.who(), strings.ToLower(metArg.Of(args)))
	}
	if confrontArg.Of(args) && !s.mo.Known {
		return errors.New("fill in Morale first")
	}
	return s.isAwake(args)
}

func (s *soldier) chanceToHold(args sheets.Args) float64 {
	if !confrontArg.Of(args) {
		return sheets.NoRoll
	}
	_, penalty := s.phobiaPenalty(args)
	if old := s.Effects.From(recon.EventPhobia); old != nil {
		penalty -= old.Amount
	}
	return recon.Chance(s.morale() + penalty)
}

func (s *soldier) facePhobia(p *sheets.Play) error {
	event, penalty := s.phobiaPenalty(p.Args)
	if fear := sheets.NameOr(s.phobia, ""); fear != "" {
		event.Label = fmt.Sprintf("%s (%s)", event.Label, fear)
	}
	if old := s.Effects.From(recon.EventPhobia); old != nil {
		p.Say("This takes the place of the earlier %s.", sheets.Signed(old.Amount))
	}
	p.Headline(sheets.Caution, "Phobia %s", sheets.Signed(penalty))
	s.applyEvent(p, event, penalty)
	s.sayMorale(p)
	p.Report("panicked", sheets.FlagValue(false))
	if !confrontArg.Of(p) {
		return nil
	}
	check, err := recon.RollCheck(p.Dice, s.morale(), "Morale")
	if err != nil {
		return err
	}
	p.Report("panicked", sheets.FlagValue(!check.Passed()))
	if check.Passed() {
		p.Headline(sheets.Good, "Holds his nerve")
		p.Say("He holds his nerve: %s.", check)
	} else {
		p.Headline(sheets.Bad, "Panics")
		p.Say("He panics, and must get away at any cost: %s.", check)
	}
	return nil
}

func (s *soldier) isExposed(sheets.Args) error {
	if effect := s.Effects.From(recon.EventPhobia); effect == nil || effect.Minutes.Known {
		return fmt.Errorf("%s is not exposed to his phobia", s.who())
	}
	return nil
}

func (s *soldier) leavePhobia(p *sheets.Play) error {
	effect := s.Effects.From(recon.EventPhobia)
	effect.Minutes, effect.Until = sheets.Some(recon.PhobiaMinutes), ""
	p.Say("%s gets away. The %s lasts %d minutes more.", s.who(), sheets.Signed(effect.Amount), recon.PhobiaMinutes)
	return nil
}

func (s *soldier) rollPhobia(p *sheets.Play) error {
	draw, err := p.Dice.Draw(s.book().Phobia)
	if err != nil {
		return err
	}
	s.phobia = draw.Item
	p.Headline(sheets.Neutral, "Phobia: %s", draw.Item)
	p.Say("%s fears: %s.", s.who(), draw)
	p.Report("phobia", sheets.TextValue(draw.Item))
	return nil
}
