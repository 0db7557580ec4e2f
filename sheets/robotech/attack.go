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

var strikeArg = rule.Int(sheets.Whole("strike", "Needed to strike").
	Explained("The number that d20 and the modifier must reach, from the book. If it is blank, anything but a fumble rolls damage."))

var attackRule = rule.Rule[strike]{
	Key:     actionAttack,
	Label:   "Attack",
	Help:    "Takes an action, and rolls d20 and then damage. Below the strike number, if one is given, there is no damage.",
	Args:    []sheets.Spec{sheets.WeaponArg, sheets.ModifierArg, strikeArg.Spec},
	Allowed: strike.canAttack,
	Chance:  strike.chance,
	Run:     strike.run,
}

const scuttling = "Scuttling"

var conditions = []sheets.Condition{{Name: scuttling, Does: "−1 to hit, and to be hit", Rounds: 1}}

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

// bonuses are what is added to the d20.
func (s strike) bonuses(args rule.Arguments) (parts []sheets.Part) {
	if modifier := rule.Modifier.Of(args); modifier != 0 {
		parts = append(parts, sheets.Mod("modifier", modifier))
	}
	if s.Bears(scuttling) {
		parts = append(parts, sheets.Mod("scuttling", robotech.ScuttlePenalty))
	}
	if s.target != nil && s.target.Bears(scuttling) {
		parts = append(parts, sheets.Mod("target scuttling", robotech.ScuttlePenalty))
	}
	return parts
}

// warheadDice is zero for a weapon that has no warhead.
func (w *weapon) warheadDice() (damage robotech.Dice) {
	if w.warhead != "" {
		damage, _ = robotech.ParseDice(w.damage) // canAttack has checked it
	}
	return damage
}

func (s strike) chance(args sheets.Args) float64 {
	if !strikeArg.IsGiven(args) {
		return sheets.NoRoll
	}
	w := &s.weapons[rule.Weapon.Of(args)]
	needed := strikeArg.Of(args) - sheets.Total(s.bonuses(args))
	return robotech.ChanceToStrike(w.warhead.AttackDice(w.warheadDice(), s.miniatures), needed)
}

func (s strike) run(p *sheets.Play) error {
	w := &s.weapons[rule.Weapon.Of(p)]
	name, damage := sheets.NameOr(w.name, "The weapon"), w.warheadDice()
	roll, err := bestOf(p, w.warhead.AttackDice(damage, s.miniatures))
	if err != nil {
		return err
	}
	if w.ammo.Known {
		w.ammo.N--
	}
	bonuses := s.bonuses(p)
	total, fumbles := roll+sheets.Total(bonuses), roll == 1
	fallsShort := strikeArg.IsGiven(p) && total < strikeArg.Of(p)
	p.Say("%s attacks with %d, from a roll of %d%s.", s.who(), total, roll, added(bonuses))
	p.Report("total", sheets.WholeValue(total))
	p.Report("fumble", sheets.FlagValue(fumbles))
	p.Report("damage", sheets.WholeValue(0))
	p.Report("hit", sheets.FlagValue(!fumbles && !fallsShort))
	switch {
	case fumbles:
		p.Headline(sheets.Bad, "%s: fumble", name)
	case fallsShort:
		p.Headline(sheets.Bad, "%s: misses", name)
		p.Say("It misses, as it needs %d.", strikeArg.Of(p))
	default:
		if !strikeArg.IsGiven(p) {
			p.Report("hit", sheets.Value{Kind: sheets.KindFlag, Blank: true})
		}
		s.allowDodge(p, total)
		done, err := s.rollDamage(p, w, damage)
		if err != nil {
			return err
		}
		if w.warhead == robotech.HighExplosive && s.target != nil && s.target.sdc.Known {
			s.allowRollForHalf(p, total)
		}
		p.Headline(sheets.Good, "%s: %d to hit, for %d", name, total, done)
	}
	s.momentum = !fumbles
	s.spend(p, 1)
	if !s.momentum {
		p.Say("The momentum is lost.")
	}
	p.Report("momentum", sheets.FlagValue(s.momentum))
	return nil
}

// added prints as what follows a roll: ", scuttling −1".
type added []sheets.Part

func (parts added) String() (text string) {
	for _, part := range parts {
		text += ", " + part.String()
	}
	return text
}

func (s strike) rollDamage(p *sheets.Play, w *weapon, damage robotech.Dice) (int, error) {
	if w.warhead == "" {
		rolled, err := p.Roll(w.damage, "Damage")
		p.Say("Damage %s.", rolled.Text)
		p.Report("damage", sheets.WholeValue(rolled.Total))
		p.Inflict(rolled.Total, nil)
		return rolled.Total, err
	}
	hit, err := land(p, w.warhead, damage, s.miniatures)
	if hit.Parts == nil || s.target == nil || len(s.target.parts) == 0 {
		p.Inflict(hit.Damage, nil)
	} else {
		for i, amount := range hit.Parts {
			p.Inflict(amount, sheets.Given{partArg.Key: strconv.Itoa(i%len(s.target.parts) + 1)})
		}
	}
	if hit.SDC > 0 && s.target != nil && s.target.sdc.Known {
		p.Follow(sheets.Call{Action: actionHurtPilot, Args: sheets.Given{rule.Amount.Key: strconv.Itoa(hit.SDC)}})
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
