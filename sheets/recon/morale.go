package recon

import (
	"errors"
	"fmt"
	"slices"

	"muster/rules/recon"
	"muster/sheets"
)

// What an event shows in place of its number.
const (
	needsAlignment = "needs alignment"
	mdDecides      = "MD decides"
)

var customEvent = recon.MoraleEvent{Key: "custom", Label: "Something else"}

var eventAmount = sheets.Whole("amount", "Change in Morale")

func (s *soldier) moraleActions() []sheets.Action {
	return []sheets.Action{
		{
			Key: "morale", Label: "Morale event", Help: "Applies an event from the morale table, by his alignment.",
			Args: []sheets.Spec{
				sheets.Choice("event", "Event", s.eventOptions()...).Needed(),
				eventAmount.Explained("For drugs, letter and custom."),
				sheets.Text("name", "What happened").Explained("For custom."),
			},
			Allowed: s.isAlive, Run: s.moraleEvent,
		},
		{
			Key: "remove_shift", Label: "Remove a morale shift", Help: "Takes back one lasting shift.", Run: s.removeShift,
			Args: []sheets.Spec{sheets.RowOf("shifts", "shift", "Shift").Needed()},
		},
		{Key: "reset_morale", Label: "Reset Morale", Help: "Removes every lasting shift. Timed effects run on.", Run: s.resetMorale},
		{
			Key: "survive_firefight", Label: "Survive a firefight", Help: "When Morale goes by rank: raises base Morale by d5, and clears this fight's failures.",
			Allowed: s.canSurviveFirefight, Run: s.surviveFirefight,
		},
	}
}

func (s *soldier) eventOptions() []sheets.Option {
	var options []sheets.Option
	for _, event := range append(slices.Clip(s.book().Morale), customEvent) {
		option := sheets.Option{Key: event.Key, Label: event.Label, Detail: needsAlignment}
		shift, known := event.Shift(recon.Alignment(s.alignment))
		switch {
		case known:
			option.Detail, option.Tone = sheets.Signed(shift), toneOf(shift)
		case event.Shifts == nil:
			option.Detail = mdDecides
		}
		options = append(options, option)
	}
	return options
}

func toneOf(shift int) sheets.Tone {
	switch {
	case shift > 0:
		return sheets.Good
	case shift < 0:
		return sheets.Bad
	}
	return sheets.Neutral
}

func (s *soldier) moraleEvent(p *sheets.Play) error {
	event, listed := s.book().Event(p.Text("event"))
	if !listed {
		event = customEvent
	}
	amount, err := s.shiftFor(p, event)
	if err != nil {
		return err
	}
	event.Label = sheets.NameOr(p.Text("name"), event.Label)
	p.Headline(toneOf(amount), "%s %s", event.Label, sheets.Signed(amount))
	s.applyEvent(p, event, amount)
	p.Report("amount", sheets.WholeValue(amount))
	s.sayMorale(p)
	return nil
}

func (s *soldier) shiftFor(p *sheets.Play, event recon.MoraleEvent) (int, error) {
	amount, known := event.Shift(recon.Alignment(s.alignment))
	switch {
	case event.Shifts == nil && p.Has("amount"):
		return p.Int("amount"), nil
	case event.Shifts == nil:
		ask := []sheets.Spec{eventAmount.Needed()}
		if event.Key == customEvent.Key {
			ask = append(ask, sheets.Text("name", "What happened"))
		}
		return 0, &sheets.Question{Prompt: event.Label + ": the MD says how Morale changes.", Ask: ask}
	case p.Has("amount"):
		return 0, fmt.Errorf("%s has its amount in the table; for another, use event=custom", event.Key)
	case !known:
		return 0, fmt.Errorf("%q depends on alignment, so choose an alignment first", event.Label)
	}
	return amount, nil
}

// applyEvent adds the event as a timed effect if it is one, or else as a shift.
func (s *soldier) applyEvent(p *sheets.Play, event recon.MoraleEvent, amount int) {
	p.Say("%s: %s.", event.Label, sheets.Signed(amount))
	if amount == 0 {
		return
	}
	effect := sheets.Effect{Name: event.Label, Key: "mo", Amount: amount, Source: event.Key}
	switch event.Key {
	case recon.EventPhobia:
		effect.Name, effect.Until = "Phobia", "he gets away"
	case recon.EventFavorite:
		effect.Until = "the day ends"
	case recon.EventDespised, recon.EventCold:
		effect.Until = "the next meal"
	case recon.EventPromoted:
		effect.Minutes = sheets.Some(recon.PromotedDays * sheets.MinutesPerDay)
	default:
		s.shifts = append(s.shifts, shift{name: event.Label, amount: amount})
		return
	}
	s.Effects.Start(effect)
}

// applyRow applies a row of the morale table that is known without an alignment.
func (s *soldier) applyRow(p *sheets.Play, key string) {
	event, _ := s.book().Event(key)
	amount, _ := event.Shift(recon.Alignment(s.alignment))
	s.applyEvent(p, event, amount)
}

func (s *soldier) sayMorale(p *sheets.Play) {
	if s.mo.Known {
		p.Say("%s is at Morale %d.", s.who(), s.current("mo"))
	}
}

func (s *soldier) removeShift(p *sheets.Play) error {
	i := p.Row("shift")
	p.Say("%s (%s) is taken back.", s.shifts[i].name, sheets.Signed(s.shifts[i].amount))
	s.shifts = slices.Delete(s.shifts, i, i+1)
	s.sayMorale(p)
	return nil
}

func (s *soldier) resetMorale(p *sheets.Play) error {
	p.Say("Removed %s.", sheets.Count(len(s.shifts), "shift"))
	s.shifts, s.failuresInThisFight = nil, 0
	s.sayMorale(p)
	return nil
}

var reactions = map[recon.Reaction]string{
	recon.TakeCover: "He goes to cover.",
	recon.Withdraw:  "That is his second failure in this fight: he makes an orderly withdrawal.",
	recon.Rout:      "He has failed three times or more in this fight: it is a rout.",
}

func (s *soldier) reactToMoraleCheck(p *sheets.Play, check recon.Check) {
	var reaction recon.Reaction
	if s.house.morale == moraleByRank && !check.Passed() {
		s.failuresInThisFight++
		reaction = recon.ReactionTo(s.failuresInThisFight)
		p.Say("%s", reactions[reaction])
	}
	p.Report("reaction", sheets.TextValue(string(reaction)))
}

func (s *soldier) canSurviveFirefight(args sheets.Args) error {
	switch {
	case s.house.morale != moraleByRank:
		return errors.New("firefights raise Morale only when it goes by rank (house.morale=by_rank)")
	case !s.mo.Known:
		return errors.New("fill in Morale first")
	}
	return s.isAlive(args)
}

func (s *soldier) surviveFirefight(p *sheets.Play) error {
	gain, err := p.Dice.Die(5, "Morale gained")
	if err != nil {
		return err
	}
	s.addTo("mo", gain)
	s.failuresInThisFight = 0
	p.Headline(sheets.Good, "Survived a firefight")
	p.Say("%s gains %d base Morale, up to %d.", s.who(), gain, s.mo.N)
	p.Report("gain", sheets.WholeValue(gain))
	return nil
}
