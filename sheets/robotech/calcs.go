package robotech

import (
	"strconv"

	"muster/rules/dice"
	"muster/rules/robotech"
	"muster/sheets"
	"muster/sheets/internal/rule"
)

var (
	warheadArg       = rule.Choice[robotech.Warhead](warheadSpec.Needed())
	missileDamageArg = rule.Text(sheets.Dice("damage", "Damage").Needed())
	miniaturesArg    = rule.Flag(sheets.Flag("miniatures", "Miniatures").Or("false"))
	missilesArg      = rule.Int(sheets.Whole("missiles", "Missiles").AtLeast(0))
	chargesArg       = rule.Int(sheets.Whole("count", "Chaff").AtLeast(0).AtMost(100).Or("1"))
	chaffArg         = rule.Choice[string](sheets.Choice("chaff", "Size of missile", missileSizes...).
				Explained("Leave it blank for no chaff."))
)

var missileSizes = sheets.Choices("mini", "short", "medium", "long")

var calcs = []sheets.Action{
	{
		Key:   "missile",
		Label: "Missile damage",
		Group: "Missiles",
		Help:  "Rolls one of the six kinds of damage, for dice such as 2d6x10.",
		Run:   calcMissile,
		Args:  []sheets.Spec{warheadArg.Spec, missileDamageArg.Spec, miniaturesArg.Spec},
	},
	{
		Key:   "volley",
		Label: "Chaff and volley",
		Group: "Missiles",
		Help:  "How many missiles chaff leads off, and the penalty for those left.",
		Run:   calcVolley,
		Args:  []sheets.Spec{missilesArg.Needed(), chargesArg.Spec, chaffArg.Spec},
	},
}

func calcMissile(p *sheets.Play) error {
	warhead, miniatures := warheadArg.Of(p), miniaturesArg.Of(p)
	damage, err := robotech.ParseDice(missileDamageArg.Of(p))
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
			rounds = append(rounds, total)
			hit.Damage += total
		}
		p.Say("Unless it is shaken off, it burns for %s in turn: %d in all.", dice.FormatFaces(rounds), hit.Damage)
	}
	p.Headline(sheets.Neutral, "%s: %d MDC", sheets.Spoken(string(warhead)), hit.Damage)
	p.Report("damage", sheets.WholeValue(hit.Damage))
	p.Report("rounds", sheets.NumbersValue(rounds))
	p.Report("attack", sheets.WholeValue(attack))
	return err
}

func calcVolley(p *sheets.Play) error {
	_, err := meetVolley(p)
	return err
}

// meetVolley rolls any chaff, and returns the penalty for the missiles that are left.
func meetVolley(p *sheets.Play) (penalty int, err error) {
	left := missilesArg.Of(p)
	for charge := 0; charge < chargesArg.Of(p) && left > 0 && chaffArg.IsGiven(p); charge++ {
		_, ledOff, err := robotech.Chaff(chaffArg.Of(p)).Roll(p.Dice, "Chaff")
		if err != nil {
			return 0, err
		}
		p.Say("Chaff leads off %d.", min(left, ledOff))
		left = max(0, left-ledOff)
	}
	penalty = robotech.VolleyPenalty(left)
	p.Headline(sheets.Neutral, "%s left", sheets.Count(left, "missile"))
	p.Say("%s left, at %s to dodge or shoot.", sheets.Count(left, "missile"), sheets.Signed(penalty))
	p.Report("missiles", sheets.WholeValue(left))
	p.Report("penalty", sheets.WholeValue(penalty))
	return penalty, nil
}
