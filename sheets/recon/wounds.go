package recon

import (
	"cmp"
	"fmt"

	"muster/rules/recon"
	"muster/sheets"
)

const (
	medic    = "medic"
	firstAid = "first_aid"
)

var (
	careSkill  = sheets.Choice("skill", "Helper's skill", sheets.Choices(firstAid, medic)...)
	careTarget = sheets.Whole("target", "Helper's target").In("%")
	careGrades = sheets.Whole("grades", "Medic's grades").AtLeast(0)
)

func (s *soldier) woundActions() []sheets.Action {
	return []sheets.Action{
		{
			Key: "damage", Label: "Damage", Help: "Lowers Strength. A wound past PT rolls against shock.",
			Args: []sheets.Spec{sheets.AmountArg}, Allowed: s.hasLivingBody, Run: s.damage,
		},
		{
			Key: "heal", Label: "Heal", Help: "Restores Strength. Reaching PT ends shock.",
			Args: []sheets.Spec{sheets.AmountArg}, Allowed: s.hasLivingBody, Run: s.heal,
		},
		{
			Key: "treat", Label: "Treat", Help: "A helper rolls to stop the bleeding and the death clock. A medic also restores 5 Strength a grade.",
			Args:    []sheets.Spec{careSkill.Or(firstAid), careTarget.Needed(), careGrades.Or("1")},
			Allowed: s.hasLivingBody, Run: s.treat,
			Chance: func(args sheets.Args) float64 { return recon.Chance(args.Int("target")) },
		},
		{Key: "turn", Label: "End turn", Help: "Ends his turn. In shock he bleeds d4 Strength, and effects lose a round.", Run: s.turn},
	}
}

func (s *soldier) body() recon.Body {
	body := recon.Body{
		Wounds: &s.wounds, BaseST: s.st.N, FullST: s.strength().Max(),
		Ruled: recon.Status(s.StatusOverride),
	}
	if pt := s.painThreshold().Value; !pt.Blank {
		body.PT, body.SR, body.Trigger = pt.Int(), s.shockResistance().Int(), recon.ShockTrigger(s.house.shock)
	}
	return body
}

func (s *soldier) status() recon.Status {
	if !s.st.Known && s.StatusOverride == "" {
		return recon.Fit // a blank is not 0
	}
	return s.body().Status()
}

// Settle implements sheets.Settler.
func (s *soldier) Settle() {
	if s.st.Known {
		s.body().Settle()
	}
}

func (s *soldier) isAlive(sheets.Args) error {
	if s.status() == recon.Dead {
		return fmt.Errorf("%s is dead", s.who())
	}
	return nil
}

func (s *soldier) isAwake(args sheets.Args) error {
	if s.status() == recon.Unconscious {
		return fmt.Errorf("%s is unconscious", s.who())
	}
	return s.isAlive(args)
}

func (s *soldier) canAct(args sheets.Args) error {
	if s.status() == recon.Shock {
		return fmt.Errorf("%s is in shock, and takes no actions until treated", s.who())
	}
	return s.isAwake(args)
}

func (s *soldier) hasLivingBody(args sheets.Args) error {
	return cmp.Or(s.strength().Filled(), s.isAlive(args))
}

func (s *soldier) damage(p *sheets.Play) error {
	amount, body := p.Int("amount"), s.body()
	check, err := body.Hurt(p.Dice, amount)
	if err != nil {
		return err
	}
	p.Headline(sheets.Caution, "%d damage", amount)
	p.Say("%s takes %d damage, down to Strength %d.", s.who(), amount, body.Now())
	switch {
	case check != nil && check.Passed():
		p.Say("He resists shock: %s.", check)
	case check != nil:
		p.Headline(sheets.Bad, "%d damage: shock", amount)
		p.Say("He goes into shock: %s.", check)
	case body.Trigger == "":
		p.Say("With Morale blank there is no Pain Threshold, so no roll against shock.")
	}
	p.Report("shock", sheets.FlagValue(s.status() == recon.Shock))
	s.sayIfDying(p)
	return nil
}

func (s *soldier) sayIfDying(p *sheets.Play) {
	if s.wounds.Clock > 0 {
		p.Headline(sheets.Bad, "Unconscious")
		p.Say("He is unconscious, with %s to live.", sheets.Count(s.wounds.Clock, "minute"))
	}
}

func (s *soldier) turn(p *sheets.Play) error {
	body := s.body()
	lost, err := body.Bleed(p.Dice)
	if err != nil {
		return err
	}
	if lost > 0 {
		p.Headline(sheets.Bad, "Bleeds %d", lost)
		p.Say("%s bleeds %d, down to Strength %d.", s.who(), lost, body.Now())
		s.sayIfDying(p)
	} else {
		p.Routine("%s ends his turn.", s.who())
	}
	p.Report("bled", sheets.WholeValue(lost))
	s.Effects.Pass(p, 1, 0)
	return nil
}

func (s *soldier) heal(p *sheets.Play) error {
	before := s.status()
	healed := s.restore(p, p.Int("amount"))
	p.Headline(sheets.Good, "Heals %d", healed)
	s.sayNewStatus(p, before)
	return nil
}

func (s *soldier) restore(p *sheets.Play, amount int) int {
	body := s.body()
	healed := body.Heal(amount)
	p.Say("%s regains %d, up to Strength %d.", s.who(), healed, body.Now())
	p.Report("healed", sheets.WholeValue(healed))
	return healed
}

// care is the skill that a helper brings.
type care struct {
	skill          string
	target, grades int
}

func (s *soldier) treat(p *sheets.Play) error {
	return s.receive(p, care{p.Text("skill"), p.Int("target"), p.Int("grades")})
}

func (s *soldier) receive(p *sheets.Play, help care) error {
	check, err := recon.RollCheck(p.Dice, help.target, "Treatment")
	if err != nil {
		return err
	}
	reportCheck(p, check)
	p.Report("healed", sheets.WholeValue(0))
	if !check.Passed() {
		p.Headline(sheets.Bad, "Treatment fails")
		p.Say("The treatment of %s fails: %s.", s.Who("the soldier"), check)
		return nil
	}
	before := s.status()
	p.Headline(sheets.Good, "Treated")
	p.Say("The treatment works: %s.", check)
	if s.wounds.Clock > 0 {
		p.Say("The death clock stops.")
	}
	s.body().Stabilize()
	if help.skill == medic {
		s.restore(p, recon.MedicHealing*help.grades)
	}
	s.sayNewStatus(p, before)
	return nil
}

func (s *soldier) sayNewStatus(p *sheets.Play, before recon.Status) {
	if now := s.status(); now != before {
		p.Say("He is now %s.", now)
	}
}

// Wait implements sheets.Timed.
func (s *soldier) Wait(p *sheets.Play, minutes int) {
	running := s.wounds.Clock > 0
	s.body().Wait(minutes)
	switch {
	case running && s.wounds.Dead:
		p.Headline(sheets.Bad, "Dead")
		p.Say("%s dies of his wounds.", s.who())
	case running:
		s.sayIfDying(p)
	}
}

// Danger implements sheets.Mortal.
func (s *soldier) Danger(minutes int) string {
	if clock := s.wounds.Clock; clock > 0 && clock <= minutes {
		return fmt.Sprintf("%s has %s to live, and will die in that time.", s.who(), sheets.Count(clock, "minute"))
	}
	return ""
}

// NewDay implements sheets.Timed.
func (s *soldier) NewDay(p *sheets.Play) error {
	s.Effects.End(p, recon.EventFavorite)
	return nil
}

func conditionNote(status recon.Status, body recon.Body) string {
	switch {
	case status == recon.Shock:
		return "In shock: he takes no actions, and bleeds d4 Strength a turn until treated."
	case status == recon.Stable:
		return "Stable: he can act, but each new wound rolls against shock."
	case status == recon.Unconscious && body.Clock > 0:
		return fmt.Sprintf("Unconscious, with %s to live unless treated.", sheets.Count(body.Clock, "minute"))
	case status == recon.Unconscious:
		return "Unconscious. The death clock is stopped."
	case status == recon.Wounded:
		return "Wounds lower his movement and what he can carry, as in the book."
	}
	return ""
}
