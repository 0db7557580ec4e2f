package weirdwars

import (
	"fmt"
	"strconv"

	"muster/rules/dice"
	"muster/rules/weirdwars"
	"muster/sheets"
	"muster/sheets/internal/rule"
)

// A fireMode is how many rounds an attack fires.
type fireMode string

const (
	single fireMode = "single"
	burst  fireMode = "burst"
)

var (
	acArg     = rule.Int(sheets.Whole("ac", "AC").Needed())
	modeArg   = rule.Choice[fireMode](sheets.Choice("mode", "Mode", sheets.Choices(single, burst)...).Or(string(single)))
	bracedArg = rule.Flag(sheets.Flag("braced", "Braced").Or("true"))
	rangeArg  = rule.Int(sheets.Whole("range", "Range").In("ft").AtLeast(0))
	// itemArg takes its options from the book.
	itemArg = rule.Choice[string](sheets.Choice("item", "Weapon").Needed())
)

var weaponRules = rule.Rules[*character]{
	rule.Shared(actionAttack, func(c *character) sheets.Action { return attackRule.For(assault{character: c}) }),
	rule.Shared(actionReload, (*character).reloadAction),
	{
		Key:     actionEquip,
		Label:   "Equip",
		Help:    "Adds a loaded weapon from the catalog. Numbers that are not in the errata are suggestions.",
		ArgsFor: (*character).equipArgs,
		Run:     (*character).equip,
	},
}

// An assault is a character attacking, and the target, if there is one.
type assault struct {
	*character
	target *character
}

var attackRule = rule.Rule[assault]{
	Key:     actionAttack,
	Label:   "Attack",
	Help:    "Rolls to hit, and damage for each hit. Braced is having moved no more than a 5-foot step.",
	Args:    []sheets.Spec{sheets.WeaponArg, acArg.Spec, modeArg.Spec, bracedArg.Spec, sheets.ModifierArg, rangeArg.Spec},
	Allowed: assault.canAttack,
	Chance:  assault.chanceToHit,
	Run:     assault.attack,
}

// Dealings implements sheets.Dealer.
func (c *character) Dealings(other sheets.Character) []sheets.Action {
	target := other.(*character)
	attack := assault{character: c, target: target}
	return []sheets.Action{attackRule.For(attack).Assuming(acArg.Key, sheets.WholeValue(target.armorClass()))}
}

func (c *character) canAttack(args sheets.Args) error {
	if err := c.canAct(args); err != nil || !rule.Weapon.IsGiven(args) {
		return err
	}
	w := &c.weapons[rule.Weapon.Of(args)]
	if modeArg.Of(args) == burst && !w.automatic {
		return fmt.Errorf("%s is not automatic, so it fires no bursts", w.Called())
	}
	return w.CanSpend(1)
}

func (c assault) opening(w *weapon) sheets.Part {
	if c.target == nil {
		return sheets.Part{}
	}
	return c.target.openingFor(w)
}

// nearby is what feats add at the attack's range. They add nothing unless it is given.
func (c assault) nearby(args sheets.Args, w *weapon) closeRange {
	if !rangeArg.IsGiven(args) || rangeArg.Of(args) > weirdwars.PointBlankRange {
		return closeRange{}
	}
	return c.closeRangeWith(w)
}

// aim sets up an attack.
func (c assault) aim(args sheets.Args) (check weirdwars.Check, alwaysMisses bool) {
	w, recoil := &c.weapons[rule.Weapon.Of(args)], 0
	if !w.melee {
		stance := weirdwars.Stance{Ammo: w.ammo, Burst: modeArg.Of(args) == burst, Braced: bracedArg.Of(args), Kid: c.kid}
		recoil, alwaysMisses = stance.Recoil()
	}
	bonus := c.weaponBonus(w) + recoil + c.opening(w).Amount + c.nearby(args, w).toHit() + rule.Modifier.Of(args)
	return weirdwars.Check{Bonus: bonus, DC: acArg.Of(args), Naturals: true}, alwaysMisses
}

func (c assault) chanceToHit(args sheets.Args) float64 {
	if check, alwaysMisses := c.aim(args); !alwaysMisses {
		return check.Chance()
	}
	return 0
}

func (c assault) attack(p *sheets.Play) error {
	w, rounds := &c.weapons[rule.Weapon.Of(p)], 1
	if modeArg.Of(p) == burst {
		rounds = w.burst
		if w.Counted() {
			rounds = min(rounds, w.Loaded.N)
		}
	}
	if opening := c.opening(w); opening.Amount != 0 {
		p.Say("The target is %s: %s to hit.", opening.Label, sheets.Signed(opening.Amount))
	}
	if nearby := c.nearby(p.Args, w); nearby.damage() != 0 {
		p.Say("The target is %s.", nearby)
	}
	total, hits, err := c.rollToHit(p, w, rounds)
	if err != nil {
		return err
	}
	damage, err := c.rollDamage(p, w, hits)
	if err != nil {
		return err
	}
	p.Headline(sheets.Bad, "%s: miss", w.Called())
	if hits > 0 {
		p.Headline(sheets.Good, "%s: %s for %d", w.Called(), sheets.Count(hits, "hit"), damage)
	}
	p.Report("total", sheets.WholeValue(total))
	p.Report("hits", sheets.WholeValue(hits))
	p.Report("damage", sheets.WholeValue(damage))
	w.Spend(p, rounds)
	return nil
}

func (c assault) rollToHit(p *sheets.Play, w *weapon, rounds int) (total, hits int, err error) {
	check, alwaysMisses := c.aim(p.Args)
	if alwaysMisses {
		p.Say("%s misses: a kid who is not braced cannot hold a burst of rifle rounds.", c.who())
		return 0, 0, nil
	}
	check, err = check.Roll(p.Dice, w.Called()+" to hit")
	if err != nil {
		return 0, 0, err
	}
	if !check.Passed() {
		p.Say("%s misses: %s.", c.who(), check)
		return check.Total(), 0, nil
	}
	p.Say("%s hits: %s.", c.who(), check)
	return check.Total(), max(1, weirdwars.BurstHits(check.Total(), check.DC, rounds)), nil
}

func (c assault) rollDamage(p *sheets.Play, w *weapon, hits int) (total int, err error) {
	if w.damage == "" || hits == 0 {
		return 0, nil
	}
	damage, err := dice.Parse(c.damageDice(w, c.nearby(p.Args, w).damage()))
	if err != nil {
		return 0, err
	}
	details := sheets.Given{
		modernArg.Key: strconv.FormatBool(!w.melee),
		pvArg.Key:     strconv.Itoa(c.ModifiedInRow(w, "weapons.pv", w.pv.N)),
	}
	for range hits {
		rolled, err := p.Dice.Roll(damage, w.Called()+" damage")
		if err != nil {
			return 0, err
		}
		total += max(1, rolled.Total)
		p.Say("Damage %s.", rolled.AtLeast(1))
		p.Inflict(max(1, rolled.Total), details)
	}
	if hits > 1 {
		p.Say("That is %d hits, for %d in all.", hits, total)
	}
	return total, nil
}
