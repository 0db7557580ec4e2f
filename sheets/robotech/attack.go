package robotech

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"muster/rules/dice"
	"muster/rules/robotech"
	"muster/sheets"
	"muster/sheets/internal/rule"
)

// Dealings implements sheets.Dealer.
func (m *mecha) Dealings(other sheets.Character) []sheets.Action {
	return []sheets.Action{attackRule.For(strike{mecha: m, target: other.(*mecha)})}
}

// A strike is a mecha attacking a target, which is nil outside a session.
type strike struct {
	*mecha
	target *mecha
}

var attackRule = rule.Rule[strike]{
	Key:     actionAttack,
	Label:   "Attack",
	Help:    "Takes an action, and rolls d20 and then damage. Whether it hits or is dodged is in the book.",
	Args:    []sheets.Spec{sheets.WeaponArg, sheets.ModifierArg},
	Allowed: strike.canAttack,
	Run:     strike.run,
}

func (s strike) run(p *sheets.Play) error {
	return s.attack(p, &s.weapons[rule.Weapon.Of(p)], s.target)
}

func (m *mecha) canAttack(args sheets.Args) error {
	if !rule.Weapon.IsGiven(args) {
		return m.hasAction(args)
	}
	w := &m.weapons[rule.Weapon.Of(args)]
	name := sheets.NameOr(w.name, "the weapon")
	switch {
	case w.ammo.Known && w.ammo.N == 0:
		return fmt.Errorf("%s has no ammunition left", name)
	case w.damage == "":
		return fmt.Errorf("fill in the damage of %s first", name)
	case w.warhead != "":
		_, err := robotech.ParseDice(w.damage)
		return cmp.Or(err, m.hasAction(args))
	}
	return m.hasAction(args)
}

func (m *mecha) attack(p *sheets.Play, w *weapon, target *mecha) error {
	name := sheets.NameOr(w.name, "The weapon")
	var damage robotech.Dice
	if w.warhead != "" {
		damage, _ = robotech.ParseDice(w.damage) // canAttack has checked it
	}
	roll, err := bestOf(p, w.warhead.AttackDice(damage, m.miniatures))
	if w.ammo.Known {
		w.ammo.N--
	}
	total := roll + rule.Modifier.Of(p)
	m.momentum = roll > 1
	p.Say("%s attacks with %d, from a roll of %d.", m.who(), total, roll)
	p.Report("total", sheets.WholeValue(total))
	p.Report("fumble", sheets.FlagValue(roll == 1))
	p.Report("damage", sheets.WholeValue(0))
	p.Headline(sheets.Bad, "%s: fumble", name)
	if roll > 1 {
		var done int
		done, err = m.rollDamage(p, w, damage, target)
		p.Headline(sheets.Good, "%s: %d to hit, for %d", name, total, done)
	}
	m.spend(p, 1)
	if !m.momentum {
		p.Say("The momentum is lost.")
	}
	p.Report("momentum", sheets.FlagValue(m.momentum))
	return err
}

func (m *mecha) rollDamage(p *sheets.Play, w *weapon, damage robotech.Dice, target *mecha) (int, error) {
	if w.warhead == "" {
		rolled, err := p.Roll(w.damage, "Damage")
		p.Say("Damage %s.", rolled.Text)
		p.Report("damage", sheets.WholeValue(rolled.Total))
		p.Inflict(rolled.Total, nil)
		return rolled.Total, err
	}
	hit, err := land(p, w.warhead, damage, m.miniatures)
	if hit.Parts == nil || target == nil || len(target.parts) == 0 {
		p.Inflict(hit.Damage, nil)
	} else {
		for i, amount := range hit.Parts {
			p.Inflict(amount, sheets.Given{partArg.Key: strconv.Itoa(i%len(target.parts) + 1)})
		}
	}
	if w.warhead == robotech.Plasma && damage.Count > 1 {
		p.Say("It burns for %s next round.", damage.Fewer())
		p.Follow(sheets.Call{Action: actionIgnite, Args: sheets.Given{burnArg.Key: damage.Fewer().String()}})
	}
	return hit.Damage, err
}

func bestOf(p *sheets.Play, count int) (int, error) {
	faces, err := p.Dice.Together("Attack", slices.Repeat([]int{20}, count)...)
	if err != nil {
		return 0, err
	}
	return slices.Max(faces), nil
}

// land rolls a warhead's hit, and tells of it.
func land(p *sheets.Play, warhead robotech.Warhead, damage robotech.Dice, miniatures bool) (robotech.Hit, error) {
	hit, err := warhead.Land(p.Dice, damage, miniatures)
	p.Say("Damage %s: [%s] = %d.", damage, dice.FormatFaces(hit.Faces), hit.Damage)
	switch {
	case warhead == robotech.HighExplosive:
		p.Say("Each occupant takes %d SDC, and the pilot may roll for half.", hit.SDC)
	case warhead == robotech.Fragmentation:
		p.Say("Different parts take %s.", dice.FormatFaces(hit.Parts))
	case hit.SDC > 0:
		p.Say("The pilot takes %d SDC.", hit.SDC)
	}
	if hit.Critical {
		p.Say("It is a critical.")
	}
	p.Report("damage", sheets.WholeValue(hit.Damage))
	p.Report("critical", sheets.FlagValue(hit.Critical))
	p.Report("sdc", sheets.WholeValue(hit.SDC))
	p.Report("parts", sheets.NumbersValue(hit.Parts))
	return hit, err
}
