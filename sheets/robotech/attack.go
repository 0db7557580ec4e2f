package robotech

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"muster/rules/dice"
	"muster/rules/robotech"
	"muster/sheets"
)

var calcs = []sheets.Action{
	{
		Key: "missile", Label: "Missile damage", Group: "Missiles", Help: "Rolls one of the six kinds of damage, for dice such as 2d6x10.", Run: calcMissile,
		Args: []sheets.Spec{warheadSpec.Needed(), sheets.Dice("damage", "Damage").Needed(), miniaturesArg},
	},
	{
		Key: "volley", Label: "Chaff and volley", Group: "Missiles", Help: "How many missiles chaff leads off, and the penalty for those left.", Run: calcVolley,
		Args: []sheets.Spec{
			sheets.Whole("missiles", "Missiles").AtLeast(0).Needed(), sheets.Whole("count", "Chaff").AtLeast(0).AtMost(100).Or("1"),
			sheets.Choice("chaff", "Size of missile", sheets.Choices("mini", "short", "medium", "long")...).Explained("Leave it blank for no chaff."),
		},
	},
}

func bestOf(p *sheets.Play, count int) (int, error) {
	faces, err := p.Dice.Together("Attack", slices.Repeat([]int{20}, count)...)
	if err != nil {
		return 0, err
	}
	return slices.Max(faces), nil
}

func calcMissile(p *sheets.Play) error {
	warhead, miniatures := robotech.Warhead(p.Text("warhead")), p.Flag("miniatures")
	damage, err := robotech.ParseDice(p.Text("damage"))
	attack := 0
	if err == nil && warhead == robotech.MultiWarhead {
		attack, err = bestOf(p, warhead.AttackDice(damage, miniatures))
		p.Say("The best attack roll is %d.", attack)
	}
	if err != nil {
		return err
	}
	hit, err := land(p, warhead, damage, miniatures)
	var rounds []int
	if warhead == robotech.Plasma {
		rounds = []int{hit.Damage}
		for burn := damage.Fewer(); burn.Count > 0 && err == nil; burn = burn.Fewer() {
			var total int
			_, total, err = burn.Roll(p.Dice, "Plasma, round "+strconv.Itoa(len(rounds)+1))
			rounds, hit.Damage = append(rounds, total), hit.Damage+total
		}
		p.Say("Unless it is shaken off, it burns for %s in turn: %d in all.", dice.FormatFaces(rounds), hit.Damage)
	}
	p.Headline(sheets.Neutral, "%s: %d MDC", sheets.Spoken(string(warhead)), hit.Damage)
	p.Report("damage", sheets.WholeValue(hit.Damage))
	p.Report("rounds", sheets.NumbersValue(rounds))
	p.Report("attack", sheets.WholeValue(attack))
	return err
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

func calcVolley(p *sheets.Play) error {
	left := p.Int("missiles")
	for charge := 0; charge < p.Int("count") && left > 0 && p.Has("chaff"); charge++ {
		_, ledOff, err := robotech.Chaff(p.Text("chaff")).Roll(p.Dice, "Chaff")
		if err != nil {
			return err
		}
		p.Say("Chaff leads off %d.", min(left, ledOff))
		left = max(0, left-ledOff)
	}
	penalty := robotech.VolleyPenalty(left)
	p.Headline(sheets.Neutral, "%s left", sheets.Count(left, "missile"))
	p.Say("%s left, at %s to dodge or shoot.", sheets.Count(left, "missile"), sheets.Signed(penalty))
	p.Report("missiles", sheets.WholeValue(left))
	p.Report("penalty", sheets.WholeValue(penalty))
	return nil
}

// Dealings implements sheets.Dealer.
func (m *mecha) Dealings(other sheets.Character) []sheets.Action {
	return []sheets.Action{m.attackAction(other.(*mecha))}
}

// attackAction is toward a target, which may be nil.
func (m *mecha) attackAction(target *mecha) sheets.Action {
	return sheets.Action{
		Key: "attack", Label: "Attack", Help: "Takes an action, and rolls d20 and then damage. Whether it hits or is dodged is in the book.",
		Args: []sheets.Spec{sheets.WeaponArg, sheets.ModifierArg}, Allowed: m.canAttack,
		Run: func(p *sheets.Play) error { return m.attack(p, &m.weapons[p.Row("weapon")], target) },
	}
}

func (m *mecha) canAttack(args sheets.Args) error {
	if !args.Has("weapon") {
		return m.hasAction(args)
	}
	w := m.weapons[args.Row("weapon")]
	switch name := sheets.NameOr(w.name, "the weapon"); {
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
	warhead, name := robotech.Warhead(w.warhead), sheets.NameOr(w.name, "The weapon")
	damage, _ := robotech.ParseDice(w.damage) // only a warhead needs it, and canAttack has checked that
	roll, err := bestOf(p, warhead.AttackDice(damage, m.miniatures))
	if w.ammo.Known {
		w.ammo.N--
	}
	total := roll + p.Int("modifier")
	m.momentum = roll > 1
	p.Say("%s attacks with %d, from a roll of %d.", m.who(), total, roll)
	p.Report("total", sheets.WholeValue(total))
	p.Report("fumble", sheets.FlagValue(roll == 1))
	p.Report("damage", sheets.WholeValue(0))
	if p.Headline(sheets.Bad, "%s: fumble", name); roll > 1 {
		var done int
		done, err = m.rollDamage(p, w, damage, target)
		p.Headline(sheets.Good, "%s: %d to hit, for %d", name, total, done)
	}
	if m.spend(p, 1); !m.momentum {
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
	hit, err := land(p, robotech.Warhead(w.warhead), damage, m.miniatures)
	if hit.Parts == nil || target == nil || len(target.parts) == 0 {
		p.Inflict(hit.Damage, nil)
	} else {
		for i, amount := range hit.Parts {
			p.Inflict(amount, sheets.Given{"part": strconv.Itoa(i%len(target.parts) + 1)})
		}
	}
	if robotech.Warhead(w.warhead) == robotech.Plasma && damage.Count > 1 {
		p.Say("It burns for %s next round.", damage.Fewer())
		p.Follow(sheets.Call{Action: "ignite", Args: sheets.Given{"damage": damage.Fewer().String()}})
	}
	return hit.Damage, err
}
