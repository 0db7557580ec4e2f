package be67

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"

	"muster/rules/be67"
	"muster/sheets"
	"muster/sheets/internal/rule"
)

var (
	acArg       = rule.Int(sheets.Whole("ac", "Target's AC"))
	handicapArg = rule.Int(sheets.Whole("handicap", "Handicap").AtLeast(0).Or("0"))
	aimSpec     = sheets.Choice(locationArg.Key, "Aim at", locationArg.Options...).Explained("Type the GM's penalty as the modifier.")
)

var attackRule = rule.Rule[*character]{
	Key:     actionAttack,
	Label:   "Attack",
	Help:    "A handicap comes off the roll and adds to the damage. A gun also adds what it beat the AC by.",
	Args:    []sheets.Spec{sheets.WeaponArg, acArg.Spec, handicapArg.Spec, aimSpec, sheets.ModifierArg},
	Allowed: (*character).canAttack,
	Chance:  (*character).chanceToHit,
	Run:     (*character).attack,
}

var attackRules = rule.Rules[*character]{
	attackRule,
	declareRule,
	rule.Shared(actionReload, (*character).reloadAction),
}

func (c *character) reloadAction() sheets.Action {
	return sheets.ReloadAction(func(row int) *sheets.Weapon { return &c.weapons[row].Weapon }, c.canAct)
}

// attackOn is an attack when the target's sheet is at hand, so that its AC and distance count.
func (c *character) attackOn(target *character) sheets.Action {
	action := attackRule.For(c).Assuming(acArg.Key, sheets.WholeValue(target.armorClass()))
	if c.distance != target.distance {
		action.Allowed = func(args sheets.Args) error {
			if err := c.canAttack(args); err != nil || !rule.Weapon.IsGiven(args) {
				return err
			}
			return c.reaches(&c.weapons[rule.Weapon.Of(args)], target)
		}
	}
	return action
}

func (c *character) reaches(w *weapon, target *character) error {
	gap := c.stepsFrom(target)
	if gap == 0 || w.firearm || w.ranged {
		return nil
	}
	return fmt.Errorf("%s is %s away, out of reach of %s: Move toward them to close it, for a token a step, or use a ranged weapon",
		target.Who("the target"), sheets.Count(gap, "step"), w.Called())
}

func (c *character) chanceToHit(args sheets.Args) float64 {
	if !acArg.IsGiven(args) {
		return sheets.NoRoll
	}
	return c.chanceToRoll(acArg.Of(args) - c.attackModifier(args) - rule.Modifier.Of(args))
}

// chanceToRoll allows for Help, for a natural 20, which always hits, and for a natural 1, which never does.
func (c *character) chanceToRoll(needed int) float64 {
	steps := c.round.help[forAttack]
	if steps == 0 {
		return be67.Chance(max(2, min(20, needed)))
	}
	extra, hittingFaces := be67.NotationOf(be67.ExtraDice(steps)), 1.0
	for face := 2; face < 20; face++ {
		hittingFaces += chanceOver(extra, needed-face)
	}
	return hittingFaces / 20
}

// attackModifier is all that is added to the roll, but for a typed modifier.
func (c *character) attackModifier(args sheets.Args) int {
	w := &c.weapons[rule.Weapon.Of(args)]
	return c.toHit() + c.ModifiedInRow(w, attackColumn, w.bonus) - handicapArg.Of(args)
}

// attacksLeft is how many more attacks can be made in this round.
func (c *character) attacksLeft() int {
	if c.initiative().N <= 0 {
		return 0
	}
	return max(0, c.Modified("attacks", c.attacks)-c.round.attacked)
}

// hasAnAttack says why there is none to make. Until initiative is rolled, attacks are not counted.
func (c *character) hasAnAttack() error {
	switch {
	case !c.round.rolled.Known:
		return nil
	case c.initiative().N <= 0:
		return errors.New("at an initiative of 0 or less there is no attack")
	case c.attacksLeft() == 0:
		return errors.New("there are no attacks left this round: roll initiative for the next, or end the fight")
	}
	return nil
}

func (c *character) canAttack(args sheets.Args) error {
	if err := c.canAct(args); err != nil || !rule.Weapon.IsGiven(args) {
		return err
	}
	w := &c.weapons[rule.Weapon.Of(args)]
	if w.spendsShots() {
		return cmp.Or(c.hasAnAttack(), c.hasStrikeLeft(w), w.CanSpend(1))
	}
	return cmp.Or(c.hasAnAttack(), c.hasStrikeLeft(w))
}

// An attackRoll is a d20, what any dice from Help came to, and the total with every modifier.
type attackRoll struct{ die, helped, total int }

func (r attackRoll) String() string {
	working := fmt.Sprintf("rolled %d", r.die)
	if bonus := r.total - r.die - r.helped; bonus != 0 {
		working += fmt.Sprintf(", %s to hit", sheets.Signed(bonus))
	}
	if r.helped > 0 {
		working += fmt.Sprintf(", %s for Help", sheets.Signed(r.helped))
	}
	return fmt.Sprintf("%d (%s)", r.total, working)
}

func (c *character) rollToHit(p *sheets.Play, w *weapon) (attackRoll, error) {
	sides := append([]int{20}, be67.ExtraDice(c.useHelp(forAttack))...)
	faces, err := p.Dice.Together(w.Called()+" to hit", sides...)
	if err != nil {
		return attackRoll{}, err
	}
	roll := attackRoll{die: faces[0]}
	for _, face := range faces[1:] {
		roll.helped += face
	}
	roll.total = roll.die + roll.helped + c.attackModifier(p.Args) + rule.Modifier.Of(p)
	return roll, nil
}

func (c *character) attack(p *sheets.Play) error {
	w := &c.weapons[rule.Weapon.Of(p)]
	roll, err := c.rollToHit(p, w)
	if err != nil {
		return err
	}
	if acArg.IsGiven(p) {
		err = c.attackAC(p, w, roll)
	} else {
		err = c.attackUnknownAC(p, w, roll)
	}
	if err != nil {
		return err
	}
	if c.round.rolled.Known {
		c.round.attacked++
		c.noteStrike(w)
	}
	if c.attacksLeft() == 0 {
		c.round.declared = declaration{}
	}
	if w.spendsShots() {
		w.Spend(p, 1)
	}
	return nil
}

func (c *character) attackAC(p *sheets.Play, w *weapon, roll attackRoll) error {
	ac := acArg.Of(p)
	hits := roll.die == 20 || roll.die != 1 && roll.total >= ac
	p.Report("hit", sheets.FlagValue(hits))
	p.Report("total", sheets.WholeValue(roll.total))
	if !hits {
		p.Headline(sheets.Bad, "%s: miss", w.Called())
		p.Say("%s misses: %s against AC %d.", c.who(), roll, ac)
		if roll.total >= ac {
			p.Say("A natural 1 always misses.")
		}
		p.Report("damage", sheets.WholeValue(0))
		p.Report("location", sheets.TextValue(""))
		return nil
	}
	p.Say("%s hits: %s against AC %d.", c.who(), roll, ac)
	if roll.total < ac {
		p.Say("A natural 20 always hits.")
	}
	damage, zone, err := c.rollDamage(p, w, roll.total-ac)
	if err != nil {
		return err
	}
	p.Headline(sheets.Good, "%s: %d to the %s", w.Called(), damage, zone.spoken)
	p.Inflict(damage, sheets.Given{locationArg.Key: string(zone.name)})
	w.nature.follow(p)
	return nil
}

// attackUnknownAC rolls everything, and leaves the verdict to the GM.
func (c *character) attackUnknownAC(p *sheets.Play, w *weapon, roll attackRoll) error {
	p.Report("hit", sheets.Value{Kind: sheets.KindFlag, Blank: true})
	p.Report("total", sheets.WholeValue(roll.total))
	p.Say("%s attacks with a total of %s.", c.who(), roll)
	damage, zone, err := c.rollDamage(p, w, 0)
	if err != nil {
		return err
	}
	p.Headline(sheets.Neutral, "%s: %d to hit, for %d to the %s", w.Called(), roll.total, damage, zone.spoken)
	if w.firearm {
		p.Say("A gun also adds what it beat the AC by.")
	}
	return nil
}

// rollDamage also rolls the zone, unless one is aimed at. The margin is what the attack beat the AC by.
func (c *character) rollDamage(p *sheets.Play, w *weapon, margin int) (damage int, zone *limb, err error) {
	notation := c.helped(p, forDamage, sheets.NameOr(w.damage, "0")) + asTerms(c.OnRow(w, damageColumn))
	if handicap := handicapArg.Of(p); handicap > 0 {
		notation += "+" + strconv.Itoa(handicap) + "[handicap]"
	}
	if w.firearm && margin > 0 {
		notation += "+" + strconv.Itoa(margin) + "[over AC]"
	}
	rolled, err := p.Roll(notation, w.Called()+" damage")
	if err != nil {
		return 0, nil, err
	}
	zone, err = c.namedOrRolledLimb(p)
	if err != nil {
		return 0, nil, err
	}
	damage = max(0, rolled.Total)
	p.Say("Damage %s, to the %s.", rolled.AtLeast(0), zone.spoken)
	p.Report("damage", sheets.WholeValue(damage))
	p.Report("location", sheets.TextValue(string(zone.name)))
	return damage, zone, nil
}
