package robotech

import (
	"cmp"
	"errors"
	"fmt"

	"muster/rules/robotech"
	"muster/sheets"
)

var partArg = sheets.RowOf("parts", "part", "Part").Or("1")

func (m *mecha) Actions() []sheets.Action {
	stop := m.EndTurn(m.who())
	endTurn := stop.Run
	stop.Help, stop.Run = "Gives up the momentum. Effects lose a round.", func(p *sheets.Play) error {
		m.momentum = false
		return endTurn(p)
	}
	hasArmor := func(args sheets.Args) error { return m.armor(&m.parts[args.Row("part")]).Filled() }
	return []sheets.Action{
		m.attackAction(nil), stop,
		{Key: "yield", Label: "Stop attacking", Help: "Gives up the momentum, by choice or to a sneak attack.", Run: func(p *sheets.Play) error {
			m.momentum = false
			p.Routine("%s stops attacking.", m.who())
			return nil
		}},
		{Key: "dodge", Label: "Dodge", Help: "Takes an action, and rolls d20. With no actions left there is no dodge.", Args: []sheets.Spec{sheets.ModifierArg}, Allowed: m.hasAction, Run: m.dodge},
		{
			Key: "maneuver", Label: "Maneuver", Help: "Each takes an action.", Allowed: m.hasAction,
			Args: []sheets.Spec{sheets.Choice("kind", "Maneuver", sheets.Choices("scan", "transform", "jump", "go_prone")...).Needed()},
			Run: func(p *sheets.Play) error {
				p.Headline(sheets.Neutral, "%s", sheets.Spoken(p.Text("kind")))
				m.spend(p, 1)
				return nil
			},
		},
		{
			Key: "lock", Label: "Missile lock", Help: "A skill roll, and no action.", Args: []sheets.Spec{sheets.ModifierArg}, Allowed: m.canPilot, Chance: m.pilotingChance,
			Run: func(p *sheets.Play) error { _, err := m.rollPiloting(p, "Missile lock"); return err },
		},
		{Key: "shake_off", Label: "Shake off plasma", Help: "A stunt roll, with no other action in the round. With miniatures, it takes one action.", Allowed: m.canShakeOff, Run: m.shakeOff},
		{Key: "new_round", Label: "New round", Help: "Restores the actions, and lets any plasma burn.", Run: m.newRound},
		{
			Key: "damage", Label: "Damage", Help: "Takes MDC off a part: the first, unless another is named.", Args: []sheets.Spec{sheets.AmountArg, partArg}, Allowed: hasArmor,
			Run: func(p *sheets.Play) error { m.takeDamage(p, p.Row("part"), p.Int("amount")); return nil },
		},
		{Key: "heal", Label: "Repair", Help: "Restores a part's MDC.", Args: []sheets.Spec{sheets.AmountArg, partArg}, Allowed: hasArmor, Run: m.repair},
		{
			Key: "hurt_pilot", Label: "Hurt the pilot", Help: "Takes SDC off the pilot.", Args: []sheets.Spec{sheets.AmountArg},
			Allowed: func(sheets.Args) error { return m.pilotPool().Filled() }, Run: m.hurtPilot,
		},
		{Key: "ignite", Label: "Plasma hit", Help: "Sets plasma burning, for the dice given, at the start of the next round.", Args: []sheets.Spec{sheets.Dice("damage", "Next round's dice").Needed()}, Run: m.ignite},
	}
}

// CanAct implements sheets.Actor.
func (m *mecha) CanAct() error {
	switch {
	case m.status() == destroyed:
		return fmt.Errorf("%s is destroyed", m.who())
	case m.actionPool().Empty():
		return fmt.Errorf("%s has no actions left", m.who())
	}
	return nil
}

func (m *mecha) hasAction(sheets.Args) error { return cmp.Or(m.actionPool().Filled(), m.CanAct()) }

func (m *mecha) spend(p *sheets.Play, actions int) {
	m.spent += actions
	left := m.actionPool().Now()
	m.momentum = m.momentum && left > 0
	p.Say("%s has %s left.", m.who(), sheets.Count(left, "action"))
	p.Report("actions", sheets.WholeValue(left))
}

func (m *mecha) dodge(p *sheets.Play) error {
	roll, err := p.Dice.Die(20, "Dodge")
	total := roll + p.Int("modifier")
	p.Headline(sheets.Neutral, "Dodge: %d", total)
	p.Say("The dodge is %d, from a roll of %d.", total, roll)
	p.Report("total", sheets.WholeValue(total))
	m.spend(p, 1)
	return err
}

func (m *mecha) canPilot(sheets.Args) error {
	if !m.piloting.Known {
		return errors.New("fill in Piloting first")
	}
	return nil
}

func (m *mecha) pilotingTarget(args sheets.Args) int {
	return m.Effects.Modified("piloting", m.piloting.N) + args.Int("modifier")
}

func (m *mecha) pilotingChance(args sheets.Args) float64 {
	return float64(max(0, min(100, m.pilotingTarget(args)))) / 100
}

func (m *mecha) rollPiloting(p *sheets.Play, purpose string) (passed bool, err error) {
	roll, err := p.Dice.Die(100, purpose)
	passed = roll <= m.pilotingTarget(p.Args)
	p.Say("%s %s: %d against %d.", m.who(), p.Verdict(purpose, passed), roll, m.pilotingTarget(p.Args))
	return passed, err
}

func (m *mecha) canShakeOff(args sheets.Args) error {
	switch {
	case m.plasma == "":
		return errors.New("no plasma is burning")
	case !m.miniatures && m.spent > 0:
		return errors.New("shaking off plasma allows no other action in the round")
	}
	return cmp.Or(m.canPilot(args), m.hasAction(args))
}

func (m *mecha) shakeOff(p *sheets.Play) error {
	passed, err := m.rollPiloting(p, "Stunt")
	if passed {
		m.plasma = ""
		p.Say("The plasma is shaken off.")
	}
	if m.miniatures {
		m.spend(p, 1)
	} else {
		m.spend(p, m.actionPool().Now())
	}
	return err
}

func (m *mecha) ignite(p *sheets.Play) error {
	burn, err := robotech.ParseDice(p.Text("damage"))
	m.plasma = burn.String()
	p.Say("Plasma will burn %s for %s next round.", m.Who("the mecha"), burn)
	return err
}

func (m *mecha) newRound(p *sheets.Play) error {
	m.spent, m.momentum = 0, false
	p.Routine("%s has all of its actions again.", m.who())
	if m.plasma == "" || len(m.parts) == 0 {
		return nil
	}
	burn, err := robotech.ParseDice(m.plasma)
	if err != nil {
		return err
	}
	_, total, err := burn.Roll(p.Dice, "Plasma")
	p.Say("Plasma burns for %s.", burn)
	if m.plasma = ""; burn.Count > 1 {
		m.plasma = burn.Fewer().String()
	}
	m.takeDamage(p, 0, total)
	return err
}

func (m *mecha) takeDamage(p *sheets.Play, row, amount int) {
	hit, before := &m.parts[row], m.status()
	hit.damage += amount
	name := sheets.NameOr(hit.name, "the part")
	p.Headline(sheets.Caution, "%d MDC: %s", amount, name)
	p.Say("%s takes %d: %s is down to %d.", m.who(), amount, name, m.armor(hit).Now())
	if m.status() == destroyed && before != destroyed {
		p.Headline(sheets.Bad, "Destroyed")
		p.Say("It is destroyed.")
	}
}

func (m *mecha) repair(p *sheets.Play) error {
	mended := &m.parts[p.Row("part")]
	p.Report("healed", sheets.WholeValue(m.armor(mended).Regain(p.Int("amount"))))
	p.Say("%s is back up to %d.", sheets.NameOr(mended.name, "The part"), m.armor(mended).Now())
	return nil
}

func (m *mecha) hurtPilot(p *sheets.Play) error {
	m.pilotDamage += p.Int("amount")
	p.Headline(sheets.Caution, "%d SDC", p.Int("amount"))
	p.Say("The pilot of %s is down to %d SDC.", m.Who("the mecha"), m.pilotPool().Now())
	return nil
}
