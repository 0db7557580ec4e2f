package robotech

import (
	"muster/sheets"
	"muster/sheets/internal/rule"
)

// IsDead reports whether the mecha is destroyed.
func (m *mecha) IsDead() bool { return m.status() == destroyed }

// IsDown is IsDead: a mecha that has only run out of actions is still in the fight.
func (m *mecha) IsDown() bool { return m.IsDead() }

func (m *mecha) hasArmor(args sheets.Args) error { return m.armor(&m.parts[partArg.Of(args)]).Filled() }

func (m *mecha) damage(p *sheets.Play) error {
	m.takeDamage(p, partArg.Of(p), rule.Amount.Of(p))
	return nil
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
	mended := &m.parts[partArg.Of(p)]
	healed := m.armor(mended).Regain(rule.Amount.Of(p))
	p.Report("healed", sheets.WholeValue(healed))
	p.Say("%s is back up to %d.", sheets.NameOr(mended.name, "The part"), m.armor(mended).Now())
	return nil
}

func (m *mecha) hasPilot(sheets.Args) error { return m.pilotPool().Filled() }

func (m *mecha) hurtPilot(p *sheets.Play) error {
	m.pilotDamage += rule.Amount.Of(p)
	p.Headline(sheets.Caution, "%d SDC", rule.Amount.Of(p))
	p.Say("The pilot of %s is down to %d SDC.", m.Who("the mecha"), m.pilotPool().Now())
	return nil
}
